// Game nights are dated by the GM's clock, since a server's is often set to UTC.
document.cookie = `roundkeeper_utc_offset=${-new Date().getTimezoneOffset()}; Path=/; Max-Age=31536000; SameSite=lax`;
