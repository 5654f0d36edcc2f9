// What the other scripts use, and iOS 15.4 or Chrome 100 lacks.
AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

Element.prototype.checkVisibility ??= function () {
  return this.getClientRects().length > 0 && !this.closest("details:not([open]) > :not(summary)");
};

// Scripts send all the forms that ask for this, so the event is enough.
HTMLFormElement.prototype.requestSubmit ??= function () {
  if (this.reportValidity()) this.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }));
};
