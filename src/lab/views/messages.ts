import type { Statement } from "../../actors/actor";
import { type CarrierName, peek } from "../../actors/orders/carriers";
import type { Outage } from "../../actors/orders/consumer";
import { ORDERS } from "../../actors/orders/consumer-app";
import { type Fate, fateOf, type Order, type Service } from "../../actors/orders/order";
import { type BufferSample, OrderFlow } from "../../actors/orders/order-flow";
import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import { standingOf } from "../../sim/stream-state";
import { findExhibit, type ViewSource } from "./source";

export interface OrderView extends Omit<Order, "entryId"> {
  /** For billing. */
  readonly fate: Fate;
  /** Handed to a billing worker, and not acknowledged. */
  readonly pending: boolean;
}

export interface ConsumerView {
  readonly name: Bytes;
  readonly service: Service;
  readonly alive: boolean;
  readonly outages: readonly Outage[];
  readonly statement?: Statement;
}

export interface MessagesView {
  readonly carrier: CarrierName;
  readonly now: Nanos;
  readonly duration: Nanos;
  readonly orders: readonly OrderView[];
  readonly consumers: readonly ConsumerView[];
  /** How many elements or entries the key holds. */
  readonly stored: number;
  readonly buffer: readonly BufferSample[];
  readonly bufferLimit: number;
  readonly cutOffs: readonly Nanos[];
}

export function messagesView(source: ViewSource): MessagesView | undefined {
  const flow = findExhibit(source, OrderFlow);
  if (!flow) return undefined;
  const { server, now, duration } = source;
  const { orders, workers, dashboard, buffer, cutOffs } = flow;
  const held = peek(server, ORDERS);
  return {
    ...{ now, duration, buffer: [...buffer], cutOffs: [...cutOffs], carrier: flow.plan.carrier },
    // Copies, since recorded frames must not change with the run.
    orders: orders.map((order) => ({
      ...{ number: order.number, sentAt: order.sentAt, answer: order.answer },
      deliveries: order.deliveries.map((delivery) => ({ ...delivery })),
      lostAt: { ...order.lostAt },
      fate: fateOf(order, "billing"),
      pending:
        order.entryId !== undefined && standingOf(held, "billing", order.entryId) === "pending",
    })),
    consumers: [...workers, ...(dashboard ? [dashboard] : [])].map((consumer) => {
      const { plan, alive, outages, statement } = consumer;
      return { name: plan.name, service: plan.service, alive, outages: [...outages], statement };
    }),
    stored: held?.length ?? 0,
    bufferLimit: server.config["client-output-buffer-limit"].pubsub.hard,
  };
}
