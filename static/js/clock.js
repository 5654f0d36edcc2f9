// Game nights are dated by the GM's clock, since a server's is often set to UTC.
const minutes = -new Date().getTimezoneOffset();
document.cookie = `roundkeeper_utc_offset=${minutes}; Path=/; Max-Age=31536000; SameSite=lax`;
