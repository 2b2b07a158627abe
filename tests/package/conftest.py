"""The set-up scripts' own package, `bootstrap`, can be imported here."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "scripts"))
