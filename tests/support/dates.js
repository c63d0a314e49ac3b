/** Runs in the page. It is then late on 31 January 2027 by UTC, or the time given. A test can set `window.now`. */
export function fixDate(time = "2027-01-31T23:30Z") {
  window.now = Date.parse(time);
  window.Date = class extends Date {
    static now = () => window.now;
    constructor(time = window.now) {
      super(time);
    }
  };
}
