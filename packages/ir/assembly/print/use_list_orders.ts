// `uselistorder` directives count uses, so they go stale when any code before them changes.
import { useListOrders } from "../model/module.ts";
import { useListOrderSpans } from "../read/use_list_orders.ts";
import { remove } from "./lines.ts";

/** `offset` is that of a directive, or of a function body. */
export function removeUseListOrdersAt(offset: i32): void {
  const spans = useListOrderSpans(offset);
  for (let index = 0; index < spans.length; index++) remove(spans[index].start, spans[index].end);
}

export function removeUseListOrdersBetween(start: i32, end: i32): void {
  let low = 0;
  for (let high = useListOrders.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (useListOrders.get(middle) < start) low = middle + 1;
    else high = middle;
  }
  for (; low < useListOrders.length && useListOrders.get(low) < end; low++)
    removeUseListOrdersAt(useListOrders.get(low));
}
