"""The OpenAPI document as a page. Swagger UI would need inline styles, which our CSP forbids."""

import json
from typing import Any

from django.utils.text import slugify

Node = dict[str, Any]


def reference_of(spec: Node) -> Node:
    shapes: Node = spec["components"]["schemas"]
    groups: dict[str, list[Node]] = {}
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            groups.setdefault(operation["tags"][0], []).append(
                _operation(method, path, operation, shapes)
            )
    operations = [each for group in groups.values() for each in group]
    linked = [part["shape"] for each in operations for part in (each["answer"], *each["inputs"])]
    return {
        "groups": [(name, slugify(name), group) for name, group in groups.items()],
        "shapes": [
            (name, _properties(shapes[name]))
            for name in sorted(_reached([*linked, "Problem"], shapes))
        ],
    }


def _operation(method: str, path: str, operation: Node, shapes: Node) -> Node:
    inputs = [
        _field(each["name"], each["schema"], each["required"])
        for each in operation["parameters"]
        if each["in"] == "query"
    ]
    example = ""
    if "requestBody" in operation:
        body = shapes[_type(_json_of(operation["requestBody"]))["shape"]]
        inputs += _properties(body)
        given = {name: each for name, each in body["properties"].items() if "examples" in each}
        example = json.dumps({name: each["examples"][0] for name, each in given.items()})
    return {
        "method": method.upper(),
        "path": path,
        "summary": operation["summary"],
        "description": operation.get("description", ""),
        "inputs": sorted(inputs, key=lambda each: not each["required"]),
        "example": example,
        "answer": _type(_json_of(operation["responses"][200])),
    }


def _json_of(message: Node) -> Node:
    return dict(message["content"]["application/json"]["schema"])


def _properties(shape: Node) -> list[Node]:
    required = shape.get("required", ())
    return [_field(name, each, name in required) for name, each in shape["properties"].items()]


def _field(name: str, schema: Node, required: bool) -> Node:
    about = schema.get("description", "")
    return {"name": name, "required": required, "description": about} | _type(schema)


def _type(schema: Node) -> dict[str, str]:
    """In words, with the name of the shape to which they should link."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return {"words": name, "shape": name}
    if "anyOf" in schema:
        parts = [_type(each) for each in schema["anyOf"]]
        return parts[0] | {"words": " or ".join(part["words"] for part in parts)}
    for key, holder in (("items", "list"), ("additionalProperties", "map")):
        if isinstance(schema.get(key), dict):
            inner = _type(schema[key])
            return inner | {"words": f"{holder} of {inner['words']}"}
    words = " or ".join(map(json.dumps, schema.get("enum", ()))) or schema.get("type", "anything")
    if "minimum" in schema and "maximum" in schema:
        words += f" from {schema['minimum']:g} to {schema['maximum']:g}"
    return {"words": words, "shape": ""}


def _reached(names: list[str], shapes: Node) -> set[str]:
    found = set(filter(None, names))
    inner = [field["shape"] for name in found for field in _properties(shapes[name])]
    return found | _reached(inner, shapes) if found else found
