"""The fields of `relocate`'s outputs in words: aliases and map tips."""

from __future__ import annotations

from html import escape

from qgis.core import QgsExpression, QgsVectorLayer

from ..i18n import tr
from ..layers.names import name_field
from .statuses import STATUS_STYLES

IN_TIPS = ("tm_shift", "tm_azimuth", "tm_r95", "tm_area", "tm_dh_old", "tm_dh_new")


def aliases() -> dict[str, str]:
    return {
        "tm_status": tr("Status"),
        "tm_reason": tr("Reason"),
        "tm_old_x": tr("Old x"),
        "tm_old_y": tr("Old y"),
        "tm_shift": tr("Shift (m)"),
        "tm_azimuth": tr("Azimuth of the shift (°)"),
        "tm_r95": tr("95% radius (m)"),
        "tm_cost": tr("Cost"),
        "tm_dh_old": tr("Height misfit before (m)"),
        "tm_dh_new": tr("Height misfit after (m)"),
        "tm_review": tr("Decision"),
        "tm_comment": tr("Comment"),
        "tm_when": tr("Decided at (UTC)"),
        "tm_area": tr("Area (m²)"),
        "tm_pri_e": tr("Expected shift east (m)"),
        "tm_pri_n": tr("Expected shift north (m)"),
        "tm_pri_ee": tr("Its variance east (m²)"),
        "tm_pri_en": tr("Its covariance (m²)"),
        "tm_pri_nn": tr("Its variance north (m²)"),
        "tm_group": tr("Group"),
        "tm_count": tr("Stations"),
        "tm_east": tr("Shift east (m)"),
        "tm_north": tr("Shift north (m)"),
        "tm_sd_e": tr("Standard error east (m)"),
        "tm_sd_n": tr("Standard error north (m)"),
    }


def set_aliases(layer: QgsVectorLayer) -> None:
    for name, alias in aliases().items():
        if (index := layer.fields().lookupField(name)) >= 0:
            layer.setFieldAlias(index, alias)


def set_map_tip(layer: QgsVectorLayer) -> None:
    """The station's display name, its status and the reason, and those of its figures that are known."""
    named = name_field(layer.fields())
    layer.setDisplayExpression(QgsExpression.quotedColumnRef(named) if named else "$id")
    present, labels = layer.fields().names(), aliases()
    words = ", ".join(f"'{status}', {_literal(tr(style.label))}" for status, style in STATUS_STYLES.items())
    status = f"coalesce(map_get(map({words}), tm_status), {_as_text('tm_status')})"
    parts = [f"<b>[% {_as_text('display_expression()')} %]</b>: [% {status} %]"]
    if "tm_reason" in present:
        parts.append(f"[% '<br><i>' || nullif({_as_text('tm_reason')}, '') || '</i>' %]")
    for name in (name for name in IN_TIPS if name in present):
        figure = f"format_number({name}, {0 if name in ('tm_azimuth', 'tm_area') else 1})"
        parts.append(f"[% if({name} IS NULL, '', '<br>' || {_literal(labels[name])} || ': ' || {figure}) %]")
    for name in ("tm_review", "tm_comment"):
        parts.append(f"[% '<br>' || {_literal(labels[name])} || ': ' || nullif({_as_text(optional(name))}, '') %]")
    layer.setMapTipTemplate("".join(parts))


def optional(name: str) -> str:
    """An expression for a field that only a review adds. Until then it is NULL."""
    return f"attribute($currentfeature, '{name}')"


def _literal(text: str) -> str:
    return str(QgsExpression.quotedString(escape(text).replace("%", "&#37;")))


def _as_text(expression: str) -> str:
    """A map tip is HTML, and a value must not become part of its markup."""
    return f"replace(replace(to_string({expression}), '&', '&amp;'), '<', '&lt;')"
