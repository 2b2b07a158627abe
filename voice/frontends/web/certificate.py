"""The certificate for HTTPS, without which a phone's browser will not open its microphone."""

import os
import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

_LASTS = timedelta(days=800)  # Apple refuses more than 825. Each new one brings a new warning.
_RENEWED_BEFORE = timedelta(days=2)


def load(path: Path) -> tuple[ssl.SSLContext, set[str]]:
    """A server's context, and the names that it is good for. Raises `OSError` or `ValueError`."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path, password="")
    return context, _names(x509.load_pem_x509_certificate(path.read_bytes()))


def self_signed(path: Path, addresses: list[str]) -> Path:
    """The file, made afresh unless it still covers these addresses."""
    now = datetime.now(UTC)
    with suppress(OSError, ValueError):
        expires = x509.load_pem_x509_certificate(path.read_bytes()).not_valid_after_utc
        if load(path)[1] >= set(addresses) and expires > now + _RENEWED_BEFORE:
            return path
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Lanternless")])
    names = x509.SubjectAlternativeName([x509.IPAddress(ip_address(a)) for a in addresses])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + _LASTS)
        .add_extension(names, critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(certificate.public_bytes(pem) + secret)
    return path


def _names(certificate: x509.Certificate) -> set[str]:
    try:
        listed = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName)
    except x509.ExtensionNotFound:
        return set()
    return {str(name.value).lower() for name in listed.value}
