import { callback as aFunction, check } from "@welkin/settings";

/** Observers may cause as many events as they were given, and this many more. Beyond that they are feeding themselves. */
const MOST_ECHOES = 100;

const callbackSchema = aFunction("a function");

/** As much of Babylon's `Observable` as a package with no Babylon needs. */
export class Signal<Event> {
  private readonly observers = new Set<{ readonly callback: (event: Event) => void }>();
  /** The events of the notification that is under way. */
  private queue: Event[] | undefined;

  /** @internal `name` is what the user calls it. */
  constructor(private readonly name: string) {}

  /** @internal */
  get hasObservers(): boolean {
    return this.observers.size > 0;
  }

  /** Calls back on every event, until the result is removed. What a callback throws is logged, and stops no other. */
  add(callback: (event: Event) => void): { remove(): void } {
    check(callbackSchema, callback, `${this.name}.add`);
    const observer = { callback, remove: () => void this.observers.delete(observer) };
    this.observers.add(observer);
    return observer;
  }

  /** @internal Takes the list over. Events that an observer causes wait their turn, so all hear them in one order. */
  notify(events: Event[]): void {
    if (this.queue) return void this.queue.push(...events);
    const most = 2 * events.length + MOST_ECHOES;
    this.queue = events;
    for (let i = 0; i < events.length && i < most; i++) this.deliver(events[i]!);
    this.queue = undefined;
    if (events.length > most)
      console.error(`An observer of ${this.name} causes an event for each one that it hears. The rest are dropped.`);
  }

  /** It logs, as an error that left a frame would end Babylon's render loop. */
  private deliver(event: Event): void {
    for (const observer of [...this.observers]) {
      try {
        if (this.observers.has(observer)) observer.callback(event);
      } catch (error) {
        console.error(`An observer of ${this.name} threw:`, error);
      }
    }
  }
}
