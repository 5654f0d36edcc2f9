"""A device's name, for a GM who must tell a player's phone from their tablet."""

from fastapi import Request

# The first word found counts, since browsers also claim to be their ancestors.
_MACHINES = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    # An iPad asks for pages as a Mac does.
    "Macintosh": "Mac/iPad",
    "Linux": "Linux",
}
_BROWSERS = {
    "; wv)": "WebView",
    "SamsungBrowser": "Samsung Internet",
    "Edg": "Edge",
    "OPR/": "Opera",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}


def device_name(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    found = (next((name for word, name in known.items() if word in agent), "") for known in (_MACHINES, _BROWSERS))
    return ", ".join(filter(None, found))
