import { type TrafficWindow, WINDOW } from "../../actors/app/traffic-log";
import type { LayerAnswer } from "../../actors/layers/answer-log";
import { LayeredSite } from "../../actors/layers/layered-site";
import { pageOf, PRODUCTS, type Stop, STOPS } from "../../actors/layers/layers";
import { peekKey } from "../../actors/race/peek";
import { key } from "../../actors/shop/shop";
import type { Bytes } from "../../common/bytes";
import { type Nanos, SECOND } from "../../common/time";
import { findExhibit, type ViewSource } from "./source";

/** Figures are read over this many windows, since the inner layers see few requests. */
const WINDOWS_READ = 5;
const DOTS_WANTED = 160;

/** Counts are per second, of requests that have lately ended. */
export interface StopView {
  readonly name: Stop;
  readonly on: boolean;
  /** Those that no layer further out answered. */
  readonly reached: number;
  /** Those that went no further, with the stale and the failed among them. */
  readonly ended: number;
  readonly stale: number;
  readonly failed: number;
  /** The mean, as their users felt it. */
  readonly latency: Nanos;
  /** The chosen product's price in each of the layer's caches. */
  readonly copies: readonly (Bytes | null)[];
  readonly lastStale: number | undefined;
}

/** One window. Counts are per second, and leave out the few writes. */
export interface LayersPoint {
  readonly end: Nanos;
  readonly dbQueries: number;
  readonly diskReads: number;
  readonly staleShare: number;
}

/** A real request, drawn on its way to the stop that answered it. */
export interface LayerDot {
  readonly number: number;
  readonly stop: number;
  /** From 0 to 1, where 1 is the time that it takes to cross the whole figure. */
  readonly progress: number;
  readonly stale: boolean;
}

export interface LayersView {
  readonly stops: readonly StopView[];
  readonly products: number;
  /** The chosen product's price in the database. */
  readonly price: Bytes;
  /** The mean, over the latest stale answers. */
  readonly staleAge: Nanos;
  readonly dots: readonly LayerDot[];
  readonly followed: LayerAnswer | undefined;
  readonly window: Nanos;
  readonly points: readonly LayersPoint[];
}

export interface LayersParams {
  readonly product: number;
  /** How long a dot takes to cross the figure. */
  readonly travel: Nanos;
  readonly follow?: number;
}

export function layersView(source: ViewSource, params: LayersParams): LayersView | undefined {
  const site = findExhibit(source, LayeredSite);
  if (!site) return undefined;
  const { windows } = site.app.log;
  const latest = windows.slice(-WINDOWS_READ);
  const rate = (name: string): number =>
    latest.reduce((sum, window) => sum + rateIn(window, name) / latest.length, 0);
  const stops = STOPS.map((name, index): StopView => {
    const ended = rate(`${name}.ended`);
    return {
      name,
      on: name === "disk" || site.use[name],
      reached: STOPS.slice(index).reduce((sum, inner) => sum + rate(`${inner}.ended`), 0),
      ended,
      stale: rate(`${name}.stale`),
      failed: rate(`${name}.failed`),
      latency: ended && rate(`${name}.time`) / ended,
      copies: copiesIn(site, name, params.product, source.now),
      lastStale: site.answers.lastStale[name],
    };
  });
  return {
    stops,
    products: PRODUCTS,
    price: site.prices.current(params.product),
    staleAge: rate("staleAge") / rate("stale") || 0,
    dots: dotsOf(site, source, params.travel),
    followed: params.follow === undefined ? undefined : site.answers.find(params.follow),
    window: WINDOW,
    points: windows.map((window) => ({
      end: window.end,
      dbQueries: rateIn(window, "pages.ended") + rateIn(window, "disk.ended"),
      diskReads: rateIn(window, "disk.ended"),
      staleShare: rateIn(window, "stale") / rateIn(window, "answered") || 0,
    })),
  };
}

function rateIn({ counts }: TrafficWindow, name: string): number {
  return ((counts[name] ?? 0) * SECOND) / WINDOW;
}

function copiesIn(site: LayeredSite, stop: Stop, id: number, now: Nanos): (Bytes | null)[] {
  const { app, caches, prices } = site;
  if (stop === "disk") return [prices.current(id)];
  if (stop === "redis") return [peekKey(app.plan.process, key(id)).value];
  if (stop === "pages") return [caches.pages[0].peek(pageOf(id), now) && prices.current(id)];
  return caches[stop].map((cache) => cache.peek(id, now));
}

/** Only a request that has ended knows its stop, so a dot sets out as its answer arrives. */
function dotsOf({ answers }: LayeredSite, { now, knobs }: ViewSource, travel: Nanos): LayerDot[] {
  const stride = Math.max(1, Math.ceil((knobs.rate * travel) / SECOND / DOTS_WANTED));
  const dots: LayerDot[] = [];
  const newest = answers.latest.length - 1 - (answers.total % stride);
  for (let index = newest; index >= 0; index -= stride) {
    const { number, stop, at, age, failed } = answers.latest[index];
    if (now - at >= travel) break;
    if (failed) continue;
    const progress = (now - at) / travel;
    dots.push({ number, stop: STOPS.indexOf(stop), progress, stale: age !== undefined });
  }
  return dots;
}
