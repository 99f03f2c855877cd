import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SentinelView } from "../../../lab/views/sentinel";
import styles from "./Lists.module.css";
import type { ViewProps } from "./story";

function Client({
  view,
  client,
}: ViewProps & { readonly client: SentinelView["clients"][number] }): ReactNode {
  const { t } = useTranslation("sentinel");
  const { name, servedBy, notice, address, role } = client;
  const rightful = view.heir ?? view.suspect;
  const steps = [
    { kind: "notice", exchange: notice, good: notice?.answer === rightful },
    { kind: "address", exchange: address, good: address?.answer === rightful },
    { kind: "role", exchange: role, good: role?.answer === "master" && role.with === rightful },
  ] as const;
  return (
    <div className={styles.client}>
      <h4 data-tone={!servedBy ? "waiting" : servedBy === rightful ? "good" : "bad"}>
        {name}{" "}
        <span>{servedBy ? t("clients.uses", { node: servedBy }) : t("clients.failing")}</span>
      </h4>
      <ul>
        {steps.map(({ kind, exchange, good }) => (
          <li key={kind} data-tone={!exchange ? "none" : good ? "good" : "waiting"}>
            <span>{t(`clients.${kind}`, { node: exchange?.with ?? "…" })}</span>
            {exchange && <b>{exchange.answer ?? t("clients.silence")}</b>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** How each client came by its master. With no clients, what each Sentinel would tell one. */
export function Clients({ view }: ViewProps): ReactNode {
  const { t } = useTranslation("sentinel");
  const { clients, watchers, heir, suspect } = view;
  return (
    <div className={styles.clients}>
      {clients.map((client) => (
        <Client key={client.name} view={view} client={client} />
      ))}
      {clients.length === 0 && (
        <div className={styles.client} data-roomy>
          <ul>
            {watchers.map(({ name, names, state }) => (
              <li
                key={name}
                data-tone={state !== "off" && names === (heir ?? suspect) ? "good" : "waiting"}
              >
                <span>{t("clients.address", { node: name })}</span>
                <b>{state === "off" ? t("clients.silence") : names}</b>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
