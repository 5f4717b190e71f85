/** As much of Babylon's `Observable` as a package with no Babylon needs. */
export class Signal<Event> {
  private observers: readonly { readonly callback: (event: Event) => void }[] = [];

  /** Calls back on every event, until the result is removed. */
  add(callback: (event: Event) => void): { remove(): void } {
    const observer = {
      callback,
      remove: () => (this.observers = this.observers.filter((other) => other !== observer)),
    };
    this.observers = [...this.observers, observer];
    return observer;
  }

  /** @internal */
  notify(event: Event): void {
    for (const { callback } of this.observers) callback(event);
  }
}
