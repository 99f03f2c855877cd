import { upperCase } from "../../common/bytes";
import { PathHistory } from "../observers/paths";
import {
  chooseKey,
  chooseScan,
  type KeyAddress,
  type KeySearch,
  type Offer,
  offerKeys,
} from "./inspector/choice";
import type { Drawing, Subject, Viewport } from "./inspector/drawing";
import { type DrawingName, DRAWINGS, type Figures } from "./inspector/drawings";
import { describeHeader, type ObjectHeader } from "./inspector/object-header";
import { type KeyName, nameOf } from "./keys";
import { observerOf, type ViewSource } from "./source";

const NAME_BYTES = 32;

/** What the learner has chosen in one world. */
export interface InspectorQuery {
  readonly drawing?: { readonly name: DrawingName; readonly scene: string };
  /** It holds for one drawing of one scene. */
  readonly viewport?: Viewport & { readonly of: string };
  /** How much there is room for, in each drawing's own units. */
  readonly counts?: Readonly<Partial<Record<DrawingName, number>>>;
  /** While the key picker is open. */
  readonly search?: KeySearch;
}

export interface InspectorParams {
  readonly key?: KeyAddress;
  readonly sides: readonly InspectorQuery[];
}

export type Drawn = { [Name in DrawingName]: { name: Name; figure: Figures[Name] } }[DrawingName];

export interface Inspected {
  readonly db: number;
  readonly name: KeyName;
  /** Changes with the key, and with each command that is typed on it. */
  readonly scene: string;
  /** Absent when there is no such key. */
  readonly header: ObjectHeader | undefined;
  readonly command: { readonly serial: number; readonly name: string } | undefined;
  /** Real milliseconds between the last two commands, while a scenario's client sends them. */
  readonly tempoMs: number | undefined;
  readonly offered: readonly DrawingName[];
  readonly usual: DrawingName | undefined;
  readonly drawn: Drawn | undefined;
}

export interface InspectorView {
  readonly inspected: Inspected | undefined;
  readonly offer: Offer | undefined;
  /** Building the view again would bring it further. */
  readonly unsettled: boolean;
}

export function inspectorView(source: ViewSource, params: InspectorParams): InspectorView {
  const query = params.sides.at(source.side) ?? {};
  const inspected = inspect(source, params.key, query);
  const offer = query.search && offerKeys(source, query.search, inspected?.db ?? 0);
  const figure: object = inspected?.drawn?.figure ?? {};
  const unsettled =
    offer?.unsettled === true || ("unsettled" in figure && figure.unsettled === true);
  return { inspected, offer, unsettled };
}

function inspect(
  source: ViewSource,
  address: KeyAddress | undefined,
  query: InspectorQuery,
): Inspected | undefined {
  const scan = address ? undefined : chooseScan(source);
  const chosen = scan ?? chooseKey(source, address);
  if (!chosen) return undefined;
  const { db, key } = chosen;
  const history = observerOf(source, PathHistory);
  const path = scan?.path ?? history.latestOn(db.id, key);
  const value = db.values.peek(key)?.value;
  const cache = (source.viewCache.drawings ??= new WeakMap());
  const subject: Subject = { source, db, key, value, path, cache, viewport: {} };

  const name = nameOf(db, key);
  const scene = JSON.stringify([db.id, name, path?.typed && path.serial]);
  const drawings: Readonly<Record<DrawingName, Drawing>> = DRAWINGS;
  const offered = (Object.keys(drawings) as DrawingName[]).filter((each) =>
    drawings[each].suits(subject),
  );
  const isLikely = (each: DrawingName): boolean =>
    drawings[each].likely?.(subject as Subject<never>) ?? true;
  const usual = scan ? "keyspace" : (offered.find(isLikely) ?? offered.at(0));
  const kept = keptChoice(query, scene, usual === "conversion" || scan !== undefined);
  const shown = offered.find((each) => each === kept) ?? usual;
  const draw = (drawing: DrawingName): Drawn => {
    const moved = query.viewport?.of === drawing + scene ? query.viewport : {};
    const viewport = { ...moved, count: query.counts?.[drawing] };
    const figure = drawings[drawing].describe({ ...subject, viewport } as Subject<never>);
    return { name: drawing, figure } as Drawn;
  };

  const [previous, latest] = [history.paths.at(-2), history.paths.at(-1)];
  const paced = previous && latest && !latest.typed && source.pace > 0;
  return {
    ...{ db: db.id, name, scene, offered, usual },
    header: value && describeHeader(source.server, value),
    command: path && { serial: path.serial, name: upperCase(path.argv[0].slice(0, NAME_BYTES)) },
    tempoMs: paced ? Math.round((1000 * (latest.time - previous.time)) / source.pace) : undefined,
    drawn: shown && draw(shown),
  };
}

/** A chosen drawing stays from key to key, but it hides no new conversion or scan, and keeps no old conversion. */
function keptChoice(
  { drawing }: InspectorQuery,
  scene: string,
  isNews: boolean,
): DrawingName | undefined {
  const lapses = isNews || drawing?.name === "conversion";
  return lapses && drawing?.scene !== scene ? undefined : drawing?.name;
}
