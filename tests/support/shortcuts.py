"""What the tests' processes do more cheaply than a real server."""

import gc

from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher

from app.services import accounts


def take_shortcuts():
    """Call it once everything is imported."""
    # A hash names its own cost, so a real server still accepts these.
    accounts.passwords = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=8, parallelism=1)])
    gc.freeze()
    gc.set_threshold(20_000, 20, 200)
