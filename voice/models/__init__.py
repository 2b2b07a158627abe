"""Downloaded models: where they lie, and how each is installed whole or not at all."""

from voice.models.archives import unpack
from voice.models.folder import ensure, faults, installed, models_folder
from voice.models.local import install_from
from voice.models.recipe import (
    Consent,
    Declined,
    HubFile,
    ModelUnavailable,
    Progress,
    Recipe,
    Report,
    Url,
)

__all__ = [
    "Consent",
    "Declined",
    "HubFile",
    "ModelUnavailable",
    "Progress",
    "Recipe",
    "Report",
    "Url",
    "ensure",
    "faults",
    "install_from",
    "installed",
    "models_folder",
    "unpack",
]
