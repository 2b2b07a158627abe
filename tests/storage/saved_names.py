"""Every name that a file may hold, as a dotted path from the kind of file down to a value."""

from msgspec import inspect


def names_in(annotation, path):
    """Map each path to whether a file must hold it. Python's own class names play no part."""
    return dict(_walk(inspect.type_info(annotation), path))


def _walk(kind, path):
    if isinstance(kind, inspect.StructType):
        if kind.tag is not None:
            path = f"{path}<{kind.tag_field}={kind.tag}>"
            yield path, False
        for field in kind.fields:
            yield f"{path}.{field.encode_name}", field.required
            yield from _walk(field.type, f"{path}.{field.encode_name}")
    elif isinstance(kind, inspect.LiteralType):
        yield from ((f"{path}:{value}", False) for value in kind.values)
    else:
        inner = (getattr(kind, name, None) for name in ("type", "item_type", "value_type"))
        for part in (*filter(None, inner), *getattr(kind, "types", ())):
            yield from _walk(part, path)
