"""A model and its values as a tree of labelled controls, which `components/generated.html` lays out."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from pydantic import BaseModel

from app.languages import field_key, option_key, section_key
from app.rules.ruleset import Ruleset
from app.rules.text import Argument, Label, text
from app.web.forms.shapes import Shape, model_shape


@dataclass(frozen=True)
class Control:
    shape: Shape
    name: str
    label: Label
    hint: Label = ""
    value: Any = None
    options: tuple[tuple[str, Label], ...] = ()
    # A group's fields, or a list's rows.
    children: tuple["Control", ...] = ()
    # What "Add" copies, and the part of its names that stands for the row's number.
    blank_row: "Control | None" = None
    placeholder: str = ""

    @property
    def simple(self) -> bool:
        return self.shape.kind in ("number", "text", "toggle", "choice") and not self.shape.shown.multiline

    @property
    def default(self) -> Argument:
        """The default, when the value differs from it."""
        default = self.shape.default
        if not self.simple or default in (None, "", self.value):
            return ""
        return (
            text("yes" if default else "no") if isinstance(default, bool) else dict(self.options).get(default, default)
        )


@dataclass(frozen=True)
class Part:
    """Neighboring top-level fields under one heading."""

    title: Label
    controls: tuple[Control, ...]

    @property
    def folded(self) -> bool:
        return all(control.shape.shown.folded for control in self.controls)

    @property
    def alone(self) -> bool:
        """Its one field's label is its heading."""
        return [control.label for control in self.controls] == [self.title]


def controls_for(
    ruleset: Ruleset, model: type[BaseModel], values: BaseModel | None, prefix: str
) -> tuple[Control, ...]:
    return _control(ruleset, model_shape(model), values, prefix, "", "").children


def parts_for(ruleset: Ruleset, values: BaseModel, prefix: str) -> list[Part]:
    def heading(control: Control) -> tuple[Label, bool]:
        key = section_key(ruleset, control.shape.shown.section)
        return (text(key), True) if key else ("" if control.simple else control.label, False)

    controls = controls_for(ruleset, type(values), values, prefix)
    parts = (Part(title, tuple(group)) for (title, _), group in groupby(controls, heading))
    return sorted(parts, key=lambda part: part.folded)


def _control(ruleset: Ruleset, shape: Shape, value: Any, name: str, parent: str, field: str) -> Control:
    label, hint = field_key(ruleset, "field", parent, field), field_key(ruleset, "hint", parent, field)
    options = tuple((each, text(key) if (key := option_key(ruleset, field, each)) else each) for each in shape.options)
    control = Control(shape, name, text(label) if label else field, text(hint) if hint else "", value, options)
    if shape.kind == "group":
        children = []
        for key, inner in shape.fields.items():
            inner = inner if shape.default is None else replace(inner, default=getattr(shape.default, key))
            given = inner.default if value is None else getattr(value, key)
            children.append(_control(ruleset, inner, given, f"{name}.{key}", field, key))
        return replace(control, children=tuple(children))
    if shape.item is None:
        return control

    placeholder = f"__{name.count('.')}__"
    rows = value.items() if isinstance(value, dict) else value or ()
    return replace(
        control,
        children=tuple(_row(ruleset, control, row, f"{name}.{index}", parent, field) for index, row in enumerate(rows)),
        blank_row=_row(ruleset, control, None, f"{name}.{placeholder}", parent, field),
        placeholder=placeholder,
    )


def _row(ruleset: Ruleset, rows: Control, value: Any, name: str, parent: str, field: str) -> Control:
    item, suggested = rows.shape.item, replace(rows.shape.shown, folded=False)
    assert item is not None
    if rows.shape.kind == "pairs":
        key, number = value or (None, None)
        pair = (
            _control(ruleset, Shape("text", suggested), key, f"{name}.key", field, "name"),
            _control(ruleset, item, number, f"{name}.value", field, "value"),
        )
        return Control(Shape("group"), name, rows.label, children=pair)
    if item.kind == "group":
        return _control(ruleset, item, value, name, parent, field)
    single = Control(
        replace(item, shown=replace(item.shown, suggestions=suggested.suggestions)), name, rows.label, value=value
    )
    return Control(Shape("group"), name, rows.label, children=(single,))
