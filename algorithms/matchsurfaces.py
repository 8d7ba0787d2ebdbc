"""`terrainmatch:matchsurfaces`: compare a DTM with a better one, and align it."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessing,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBand,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
)

from ..core.messages import InputError
from ..core.progress import Progress, part
from ..core.surfaces import options as limits
from ..core.surfaces.options import Measure, Status, SurfaceOptions
from ..i18n import tr
from ..layers.job import Job
from ..ui.styles.applying import style_output
from .base import Algorithm, number
from .station_parameters import height_unit

if TYPE_CHECKING:
    from ..core.surfaces.match import SurfaceComparison


class MatchSurfaces(Algorithm):
    def name(self) -> str:
        return "matchsurfaces"

    def displayName(self) -> str:
        return tr("Compare and align two DTMs")

    def shortHelpString(self) -> str:
        return tr(
            "Finds how far a DTM is displaced from a better one. A displaced DTM displaces every station that is "
            "matched to it, so check yours first. The two may differ in coordinate system, cell size, extent and "
            "voids.\n\nThe overlap is cut into tiles. Each gets the distance between the two surfaces, and an arrow "
            "for the shift that aligns them. Flat and void tiles are marked and get no shift. The log gives the "
            "overall shift east, north and up, in metres to add to the DTM, with its uncertainty."
        )

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(QgsProcessingParameterRasterLayer("INPUT", tr("DTM to check")), tr("The DTM that may be displaced."))
        self.add(
            QgsProcessingParameterRasterLayer("REFERENCE", tr("Reference DTM")),
            tr("A DTM of the same ground whose position you trust."),
        )
        measures = [tr("Wavelet earth mover's distance"), tr("Exact Wasserstein distance"), tr("Mean squared error")]
        self.add(
            QgsProcessingParameterEnum("MEASURE", tr("Measure of distance"), measures, defaultValue=0),
            tr(
                "The first two tell how far earth must be carried, in metres, to turn one relief into the other: the "
                "first quickly, the second exactly on a reduced grid. The third is the mean squared difference of "
                "the heights. The shifts are the same with all three."
            ),
        )
        self.add(
            number(
                "TILE_SIZE", tr("Tile size (cells)"), low=limits.SMALLEST_TILE, high=limits.LARGEST_TILE, whole=True
            ),
            tr("The longest side of a tile, in cells of the coarser DTM. If empty, 32 to 512, to suit the overlap."),
        )
        self.add(
            number("SEARCH_RADIUS", tr("Search radius (m)"), low=0),
            tr("The largest shift to look for. If empty, 16 cells or a quarter of a tile, whichever is more."),
            advanced=True,
        )
        self.add(
            number(
                "EXACT_SIZE", tr("Reduced grid (cells a side)"), limits.USUAL_EXACT_SIZE, low=2, high=10**6, whole=True
            ),
            tr("For the exact Wasserstein distance each tile is averaged to this size, at most 32. Larger is slower."),
            advanced=True,
        )
        self._add_reading("INPUT", tr("Band of the DTM"), tr("Unit of the DTM's heights"))
        self._add_reading("REFERENCE", tr("Band of the reference"), tr("Unit of the reference's heights"))
        self._add_outputs()

    def _add_reading(self, name: str, band_label: str, unit_label: str) -> None:
        band = QgsProcessingParameterBand(f"{name}_BAND", band_label, 1, name, optional=True)
        self.add(band, tr("The band that holds the heights."), advanced=True)
        unit = height_unit(f"{name}_UNIT", unit_label)
        self.add(unit, tr("Set it if the heights are in feet and the file does not say so."), advanced=True)

    def _add_outputs(self) -> None:
        kinds = QgsProcessing.SourceType
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Tiles"), kinds.TypeVectorPolygon),
            tr("Each tile with its shift, and the distance between the surfaces before and after it."),
        )
        self.add(
            QgsProcessingParameterRasterDestination("ALIGNED", tr("Aligned DTM"), None, True, False),
            tr("The DTM moved by the overall shift, in metres. Its cells are not resampled."),
        )
        self.add(
            QgsProcessingParameterFeatureSink("PLAN", tr("Transport plan"), kinds.TypeVectorLine, None, True, False),
            tr("Lines along which earth is carried, weighted by its mass. It needs the exact Wasserstein distance."),
        )
        for name, label in _numbers().items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def run_job(self, job: Job) -> dict[str, Any]:
        from ..core.surfaces.match import match_surfaces
        from ..layers.results.aligned_dtm import write_aligned
        from ..layers.results.matchsurfaces import open_surface, pair_of
        from ..layers.writing.heights import height_driver

        options = _options(job)
        moving, reference = open_surface(job, "INPUT"), open_surface(job, "REFERENCE")
        if job.given("ALIGNED"):
            height_driver(Path(self.parameterAsFileOutput(job.parameters, "ALIGNED", job.context)))
        compared = 0.75 if job.given("ALIGNED") else 0.95
        found = match_surfaces(pair_of(job, moving, reference), options, part(job.progress, 0, compared))
        _report(job, found)
        shift = found.overall
        if shift is not None and job.given("ALIGNED"):
            progress = part(job.progress, compared, 0.95)
            write_aligned(job.file("ALIGNED"), moving, shift.map_units, shift.metres[2], progress)
        _write_layers(job, found, moving.crs, options.measure, part(job.progress, 0.95, 1))
        if shift is None:
            return dict.fromkeys(_numbers())
        return dict(zip(_numbers(), [*shift.metres.tolist(), *shift.margin.tolist(), *shift.map_units.tolist()]))


def _numbers() -> dict[str, str]:
    return {
        "SHIFT_EAST": tr("Shift east (m)"),
        "SHIFT_NORTH": tr("Shift north (m)"),
        "SHIFT_UP": tr("Shift up (m)"),
        "UNCERTAINTY_EAST": tr("95% uncertainty east (m)"),
        "UNCERTAINTY_NORTH": tr("95% uncertainty north (m)"),
        "UNCERTAINTY_UP": tr("95% uncertainty up (m)"),
        "SHIFT_X": tr("Shift in x (map units of the DTM)"),
        "SHIFT_Y": tr("Shift in y (map units of the DTM)"),
    }


def _options(job: Job) -> SurfaceOptions:
    measure = Measure(job.choice("MEASURE"))
    if job.given("PLAN") and measure != Measure.EXACT:
        raise InputError(
            "Only the exact Wasserstein distance has a transport plan. Choose it under {measure}, or skip {plan}.",
            measure=job.label("MEASURE"),
            plan=job.label("PLAN"),
        )
    return SurfaceOptions(
        measure=measure,
        tile_size=job.integer("TILE_SIZE") if job.given("TILE_SIZE") else None,
        search_radius=job.optional_number("SEARCH_RADIUS") or None,
        exact_size=job.integer("EXACT_SIZE"),
        keep_plans=job.given("PLAN"),
    )


def _write_layers(
    job: Job, found: SurfaceComparison, crs: QgsCoordinateReferenceSystem, measure: Measure, progress: Progress
) -> None:
    from ..layers.results.matchsurfaces import plan_output, tile_output
    from ..layers.writing.outputs import write_new
    from ..ui.styles.matchsurfaces import style_plan, style_tiles

    write_new(job, tile_output("OUTPUT", found), crs, part(progress, 0, 0.5))
    write_new(job, plan_output("PLAN", found), crs, part(progress, 0.5, 1))
    style_output(job, "OUTPUT", lambda layer: style_tiles(layer, found, "m²" if measure == Measure.MSE else "m"))
    style_output(job, "PLAN", lambda layer: style_plan(layer, found))


def _report(job: Job, found: SurfaceComparison) -> None:
    counts = Counter(found.status)
    text = tr(
        "Tiles of up to {size} cells of {cell:.1f} m: {matched} matched, {flat} flat, {void} void, {no_fit} no fit."
    )
    job.log(text.format(size=found.tile_size, cell=found.cell, **{each.value: counts[each] for each in Status}))
    shift = found.overall
    if shift is not None:
        text = tr(
            "Add to the DTM: {0:+.2f} ± {3:.2f} m east, {1:+.2f} ± {4:.2f} m north and {2:+.2f} ± {5:.2f} m up "
            "(95% confidence)."
        )
        job.log(text.format(*shift.metres.round(2) + 0.0, *shift.margin))  # adding zero turns -0.00 into +0.00
        if shift.varies:
            text = tr(
                "The shift varies over the DTM, and this one suits only {share:.0%} of the matched tiles. Look at the "
                "tiles, and align each part by itself."
            )
            job.warn(text.format(share=shift.agreement))
        return
    if counts[Status.NO_FIT] > counts[Status.MATCHED]:
        text = tr(
            "No overall shift was found: the reliefs do not match within {radius:.0f} m. Raise {parameter}, and check "
            "the coordinate reference systems and the units of height."
        )
        job.warn(text.format(radius=found.search_radius, parameter=job.label("SEARCH_RADIUS")))
    elif counts[Status.MATCHED]:
        job.warn(tr("No overall shift was found: too few tiles agree on one."))
    else:
        job.warn(tr("No overall shift was found: where both DTMs have heights, there is too little relief."))
    if job.given("ALIGNED"):
        job.warn(tr("Without a shift, no aligned DTM is written."))
