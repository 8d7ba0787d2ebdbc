<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
  <context>
    <name>TerrainMatch</name>
    <message>
      <location filename="../algorithms/base.py" />
      <source>The run was cancelled, and its outputs were discarded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/base.py" />
      <source>Run the OSGeo4W Setup and select python3-{name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/base.py" />
      <source>Run 'python3 -m pip install {name}' with the Python inside QGIS.app.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/base.py" />
      <source>Run 'flatpak run --command=pip3 org.qgis.qgis install --user {name}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/base.py" />
      <source>Run 'conda install -c conda-forge {name}' in the environment of QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/base.py" />
      <source>Install your distribution's package python3-{name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/base.py" />
      <source>Terrain Match needs {package} for this, and QGIS's Python does not have it. {how} Then restart QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Bound positions from tolerances</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Draws the ground on which each station could stand, given only the worst errors of the DTM and of the readings. Nothing is estimated from the survey, and no station is moved.
The polygon with tm_level 0 holds the true position whenever the errors are within the tolerances and the station is within the search radius, which is 500 m unless you say otherwise. The polygons inside it hold the ground that is more plausible than their tm_level.
tm_status is 'cut_off' for a region that meets the search radius or a void, and 'inconsistent' for a station whose readings fit nowhere. That station comes out without a polygon.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Bounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>For every station, nested polygons with its own fields, their level, area and bounds on the cost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Number bounded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Number cut off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Number inconsistent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <location filename="../algorithms/relocate.py" />
      <source>Number skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Worst errors: DTM {dtm:g} m and {rounding:g} m of rounding, heights {height:g} m, slopes {slope:g}°.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Stations that fit nowhere and so have no polygon: {count}. Their records are wrong, or the tolerances or the search radius are too small.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Worst error of the DTM (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>The most that the DTM differs from the ground by, including any bias and the relief that it misses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Worst error of the slopes (degrees)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>In degrees whatever the unit of the slopes. Allow for errors in the arms' directions and lengths.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Worst error of the stations' heights (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>The most that a recorded height differs from the true one by.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>The DTM's heights are rounded to (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Half of this is added to the DTM's error. If empty, it is 1 for a DTM in whole metres, and else 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Bell: the worst case is three standard errors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Triangle: any error may be as likely</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Errors within the tolerances</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Shapes only the inner polygons. The triangle covers every symmetric distribution with one peak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Product: independent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Minimum: all large together</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Gaussian: near points alike</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Dependence of the errors (copula)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Shapes only the inner polygons. The outermost is the same for every dependence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>Correlation of the DTM's errors 100 m apart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/bounds.py" />
      <source>From 0 to 1, for the Gaussian copula. It falls exponentially with distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Evaluate a result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Compares relocated stations with their known positions. For all stations and for each status it gives the error before and after, in ground metres, and how often tm_r95 holds the truth, which should be about 95% of the time.

A survey from 'Simulate a survey' needs no settings. For real stations, give a layer of those whose positions you know, and the field that identifies them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <location filename="../algorithms/relocate.py" />
      <source>Relocated stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>The output of 'Relocate stations'. Any other points get only an error after.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Known positions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Points in any CRS, for some or all of the stations. Not needed after 'Simulate a survey'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>ID of the stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>The field that joins the stations to the known positions. By default, id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>ID of the known positions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>By default, the field with the same name as the stations' ID.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>True x</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>The field with the true easting or longitude, in the stations' CRS. By default, true_x.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>True y</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>The field with the true northing or latitude, in the stations' CRS. By default, true_y.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Errors by status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>A table with a row for all stations, and one for each status.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Error lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>A line from each station to its known position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>All stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Stations left out, with no position to compare: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Stations compared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Mean error before (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Mean error after (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Median error before (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Median error after (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>95th percentile of the error before (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>95th percentile of the error after (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Stations whose tm_r95 holds the truth (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>{subject} ({count}): mean error {after:.1f} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>{subject} ({count}): mean error {before:.1f} m before, {after:.1f} m after.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>Half are within {median:.1f} m, and 95% within {p95:.1f} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/evaluate.py" />
      <source>tm_r95 holds the truth for {coverage:.0f}%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Fit lines to target curves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Bends each line digitised from an old map, such as a traverse, on to the road that it followed, and carries its stations along.

The targets may be a whole network, in any direction and coordinate system: each line takes the stretch that has its shape. The output gives the loss before and after. A line that follows no target stays in place, with the reason.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Lines to bend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Each is fitted by itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Target lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Roads or other curves whose position you trust. They need not be joined.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Stations to carry along</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Each point, or vertex, moves as the nearest place on the nearest line does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <location filename="../algorithms/matchsurfaces.py" />
      <location filename="../core/methods.py" />
      <source>Mean squared error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <location filename="../core/methods.py" />
      <source>Chamfer distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Smooth Hausdorff distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Mean squared error is for corresponding points: the vertices, if line and target have equally many. The others need none. Chamfer weighs the whole line, and Hausdorff its worst places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <location filename="../algorithms/matchsurfaces.py" />
      <location filename="../algorithms/station_parameters.py" />
      <source>Search radius (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>The farthest that a line may be from its target, and a station from its line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Spacing of the spline's knots (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Wider is stiffer. If empty, a tenth of the radius or a fiftieth of the line, whichever is less.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Fit to one whole target line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Stretch each line over the nearest target from end to end, however far away or unlike it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Add vertices to follow the bends</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Added vertices get interpolated Z and M. Without this, only the line's own vertices move.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Fitted lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Every input feature, with its loss before and after.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Carried stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>The stations at their new positions. It is made only if you give stations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <location filename="../algorithms/registerpoints.py" />
      <location filename="../algorithms/relocate.py" />
      <source>Displacements</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>A line from each station's old position to the new one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Lines that were bent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Loss before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Loss after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>The loss went from {before:.2f} to {after:.2f} {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Lines: {0} fitted, {1} partial, {2} doubtful, {3} no fit, {4} skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Some lines follow no target, and stay in place. Check the coordinate systems, or raise {radius}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/fitline.py" />
      <source>Some lines are unlike the targets that they were bent on to. Check those marked 'doubtful'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Compare and align two DTMs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Finds how far a DTM is displaced from a better one. A displaced DTM displaces every station that is matched to it, so check yours first. The two may differ in coordinate system, cell size, extent and voids.

The overlap is cut into tiles. Each gets the distance between the two surfaces, and an arrow for the shift that aligns them. Flat and void tiles are marked and get no shift. The log gives the overall shift east, north and up, in metres to add to the DTM, with its uncertainty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>DTM to check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>The DTM that may be displaced.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Reference DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>A DTM of the same ground whose position you trust.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <location filename="../core/methods.py" />
      <source>Wavelet earth mover's distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Exact Wasserstein distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Measure of distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>The first two tell how far earth must be carried, in metres, to turn one relief into the other: the first quickly, the second exactly on a reduced grid. The third is the mean squared difference of the heights. The shifts are the same with all three.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Tile size (cells)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>The longest side of a tile, in cells of the coarser DTM. If empty, 32 to 512, to suit the overlap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>The largest shift to look for. If empty, 16 cells or a quarter of a tile, whichever is more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Reduced grid (cells a side)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>For the exact Wasserstein distance each tile is averaged to this size, at most 32. Larger is slower.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <location filename="../algorithms/station_parameters.py" />
      <source>Band of the DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <location filename="../algorithms/station_parameters.py" />
      <source>Unit of the DTM's heights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Band of the reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Unit of the reference's heights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <location filename="../algorithms/station_parameters.py" />
      <source>The band that holds the heights.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Set it if the heights are in feet and the file does not say so.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Each tile with its shift, and the distance between the surfaces before and after it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Aligned DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>The DTM moved by the overall shift, in metres. Its cells are not resampled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Transport plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Lines along which earth is carried, weighted by its mass. It needs the exact Wasserstein distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <location filename="../algorithms/registerpoints.py" />
      <location filename="../ui/result_fields.py" />
      <source>Shift east (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <location filename="../algorithms/registerpoints.py" />
      <location filename="../ui/result_fields.py" />
      <source>Shift north (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <location filename="../algorithms/registerpoints.py" />
      <source>Shift up (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>95% uncertainty east (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>95% uncertainty north (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>95% uncertainty up (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Shift in x (map units of the DTM)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Shift in y (map units of the DTM)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Only the exact Wasserstein distance has a transport plan. Choose it under {measure}, or skip {plan}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Tiles of up to {size} cells of {cell:.1f} m: {matched} matched, {flat} flat, {void} void, {no_fit} no fit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Add to the DTM: {0:+.2f} ± {3:.2f} m east, {1:+.2f} ± {4:.2f} m north and {2:+.2f} ± {5:.2f} m up (95% confidence).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>The shift varies over the DTM, and this one suits only {share:.0%} of the matched tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>No overall shift was found: the reliefs do not match within {radius:.0f} m. Raise {parameter}, and check the coordinate reference systems and the units of height.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>No overall shift was found: too few tiles agree on one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>No overall shift was found: where both DTMs have heights, there is too little relief.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Without a shift, no aligned DTM is written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Register points to a reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Aligns one point layer to another when nobody knows which point is which, such as an old catalogue to a partial resurvey. Either layer may have points that the other lacks, and they may be in different coordinate systems.

It gives the moved points, each with its counterpart if it has one, and can apply the same transform to another layer. If the two layers correspond no better than chance, it says so and leaves everything in place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Points to move</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>The layer whose positions are out. It needs at least four points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Reference points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Points whose positions you trust, some of which are the same places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Rigid: shift and turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Affine: also stretch and shear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Thin-plate spline: also bend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Transform</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Rigid suits a wrong datum, affine a shrunken map sheet, and the spline a map whose error varies from place to place. The last two stretch and bend only as much as the points support.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Layer to carry along</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Points, lines or polygons from the same old map. Each vertex gets the same transform.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Register in 3-D</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Match and move Z too. Both layers need it, in metres. Otherwise Z is kept as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Move the points even without a correspondence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Apply the best fit that was found, although chance would give one as good.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Registered points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Every input feature at its new position, with its counterpart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>A line from each old position to the new one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Carried layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>The layer to carry along, moved. It is made only if you give one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Fitted parameters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>A table of the terms of the transform and their coefficients.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Verdict: found, ambiguous, outline or none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>The plane of the fitted parameters (WKT)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Evidence (log Bayes factor)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Points with a counterpart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Root-mean-square distance to the counterparts (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Turn (degrees anticlockwise)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Scale factor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>The layer '{layer}' has no Z. Give it one with 'Set Z value', or turn off {parameter}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>No correspondence was found: the layers fit no better than unrelated points would. Check their coordinate systems and that they share points, or try a more flexible {model}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>The result is not to be trusted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Nothing was moved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Moved {SHIFT_EAST:+.2f} m east, {SHIFT_NORTH:+.2f} m north and {SHIFT_UP:+.2f} m up on average, turned {ROTATION:+.4f}° anticlockwise and scaled by {SCALE:.5f}. The evidence is {EVIDENCE:.0f}, where 10 is enough.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>{MATCHED} of {count} points have a counterpart, {RMS:.2f} m away (root mean square).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>The pattern repeats, as a grid does, and larger moves fit as well. The smallest was applied.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>Only the outlines correspond: the points are too close for their errors to be paired.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/registerpoints.py" />
      <source>The layers match only as shapes, with far more distortion than a map has. Check the result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Relocate stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Moves each station to where its measured height and slopes fit the terrain model, and says how sure that is.
Choose the stations and a DTM. Fields named h, slope_n, slope_e and so on are found for you, and the default method estimates its own error sizes from the survey.
In the result, tm_status is 'located' for one compact region, 'ambiguous' for several or a long one, and 'unconstrained' where the terrain adds little. Stations marked 'no_fit' or 'skipped' stay in place. The true position lies within tm_r95 metres of the new one 95 times in 100.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Map sheet or other group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Stations with the same value share a shift. This places even those on flat ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Traverse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Stations with the same value lie on one line, along which the position error drifts slowly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Order along the traverse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>A number that rises along each traverse.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Estimate a shift common to the survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Finds a shift of up to 1 km, such as a missed change of datum, and applies what the evidence supports.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Only the statistical method calibrates itself, uses groups and traverses, and gives a 95% radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Height scale</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>For the other methods: heights are divided by this before they are compared with distances in the DTM's units. If empty, it is 10,000 for degrees, and the equivalent of that for other units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Search the whole DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Ignores the search radius. The statistical method looks no farther than 5 km even so.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Standard error of the positions (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Station heights minus the DTM's (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Standard error of the DTM on level ground (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Standard error of the slopes (degrees)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>If empty, it is estimated from the survey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Every station, with its own fields and the result in fields that start with tm_.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>For every station, a line from the recorded position to the new one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Shifts of the survey and its groups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>A table of the estimated shifts and their standard errors, in metres east and north.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>95% regions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>For each station that the statistical method placed, the smallest ground that holds it 95 times in 100.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>HTML files (*.html)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>One page for the project's records: settings, estimated errors, charts and the stations to review.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Number located</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Number ambiguous</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Number unconstrained</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/relocate.py" />
      <source>Number that fit nowhere</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Simulate a survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Makes stations whose true positions are known, to learn what relocation can do on your terrain. Heights and slopes are read off the DTM with measuring errors, and each station is then written down at a wrong position.

Run 'Relocate stations' on the output, which needs no settings for it, and then 'Evaluate a result'. The true positions are in the fields true_x and true_y.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Number of stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>They are placed at random, with their whole crosses on the DTM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Or stations at these points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The true positions, in place of random ones. The output's field id holds their feature IDs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Arms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Four</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Eight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The directions in which slopes are measured. With none, a station has only its height.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Position error (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The standard deviation of the recorded position, east and north each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>DTM error (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The standard deviation between the DTM and the real ground: about 0.3 m for LiDAR, and 2 to 5 m for DTED or SRTM. With 0 the result is better than any real one will be.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Simulated stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The stations at their wrong positions, with their readings and true positions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <location filename="../algorithms/station_parameters.py" />
      <source>Arm length (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The horizontal distance over which each slope is measured.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Record slopes only from (degrees)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>A station with no arm this steep gets only a height. The Polish surveys used 6 degrees.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Height error (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The standard deviation of a station's height.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Slope error (degrees)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The standard deviation of each slope.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Compass error (degrees)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The standard deviation of the angle by which a whole cross is turned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Arm length error (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The standard deviation of the true length of each arm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Read the crosses off coarser cells (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The DTM is first averaged over blocks of cells of about this size. With 0 it is read as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Random seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The same seed gives the same survey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>No point of {parameter} lies on the DTM. Check the layers' coordinate reference systems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Stations: {count}, on average {error:.1f} m from their true positions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Points with no DTM under them, and so no readings: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>Set the arm length to {length:g} m when you relocate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <location filename="../ui/report/charts.py" />
      <location filename="../ui/report/provenance.py" />
      <location filename="../ui/report/tables.py" />
      <location filename="../ui/result_fields.py" />
      <source>Stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Points at the recorded positions, in any coordinate reference system, or a table with their coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Height</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>The measured height of each station. If empty, a field named h, height or the like is used, or else Z.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Accuracy of each position (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>The standard error of the recorded position along each axis, where it is known.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>How far a station may be from its recorded position, on the ground. If empty, it is chosen for you.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Digital terrain model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Heights of the bare ground, in any coordinate reference system. It is read window by window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>A DTM declares its unit in its band or in a compound coordinate reference system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>As declared, or else metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Feet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>US survey feet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Comma or point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Comma</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Unit of the stations' heights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Also of slopes given as height differences. A compound coordinate reference system declares that of Z.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>X: easting or longitude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Used in place of the geometry. In a table, names such as x and y, or lon and lat, are recognised.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Y: northing or latitude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Polish and other geodetic tables call the northing X. That field belongs here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Coordinate reference system of the stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Needed for a table. For a layer it replaces the layer's own, and transforms nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Decimal mark in text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Needed only if a value such as 1,234 could be a fraction or thousands. The run then stops and says so.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Start an earlier result from its recorded positions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Matching again from the matched positions would count the readings twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Stop if the data look misread</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Tries other signs, units and orders on a sample, and stops if one fits the DTM decisively better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Slope to the north</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Slope to the east</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Slope to the south</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Slope to the west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Slope to the north-east</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Slope to the south-east</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Slope to the south-west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Slope to the north-west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Uphill from the station is positive. If no slope field is chosen, names such as {name} are recognised.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Degrees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Percent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Gons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Height differences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Unit of the slopes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>A height difference is the rise from the station to the end of the arm, in the unit of the heights.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Downhill slopes are positive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Tick this if the records give a slope that falls away from the station as positive.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Slopes have no sign</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Tick this if the records do not say whether an arm goes up or down.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>The horizontal distance over which the slopes were measured.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Arm length of each station (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Overrides the arm length wherever it has a value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>North</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>True north</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Grid north</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>The north that the crosses were laid out by. Grid north is that of the stations' layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Bearing of the north arm (degrees)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Clockwise from that north. For crosses laid out by compass, give the magnetic declination.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Bearing of each station's north arm (degrees)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Overrides the bearing wherever it has a value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/bounds/regions.py" />
      <source>The search radius must be above 0 and, on this DTM, at most {widest:,.0f} m, not {radius:,g} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/bounds/result.py" />
      <source>The region is cut off by the search radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/bounds/result.py" />
      <source>The region runs into a void or the DTM's edge.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/bounds/result.py" />
      <source>The region is cut off by the search radius, and runs into a void or the DTM's edge.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/bounds/result.py" />
      <source>No place within the search radius fits within the tolerances.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/bounds/tolerances.py" />
      <source>The tolerance {name} is the size of an error, so it cannot be negative or above {limit:,.0f}. It is {size:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/bounds/tolerances.py" />
      <source>The tolerance SLOPE_ERROR must be under 90 degrees, not {value:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/bounds/tolerances.py" />
      <source>The correlation must be from 0 to 1, not {value:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/bounds/tolerances.py" />
      <source>'{name}' is not one of {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/methods.py" />
      <source>Statistical (recommended)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/methods.py" />
      <source>Euclidean distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/methods.py" />
      <source>Wasserstein distance, 1-D</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/methods.py" />
      <source>Wasserstein distance, 3-D</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/methods.py" />
      <source>Sum of absolute differences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/methods.py" />
      <source>Hausdorff distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/methods.py" />
      <source>There is no cost named '{name}'. Choose one of: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/node_lists.py" />
      <source>The search is too large: {count} stations against {nodes} nodes each. Search within a smaller radius instead of the whole DTM, or use a smaller or coarser DTM, or fewer stations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nodes.py" />
      <source>The height scale must be a positive number, not {scale}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nodes.py" />
      <source>Cells of {cell} m are too small for arms of {length} m. Resample the DTM to larger cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nodes.py" />
      <source>The stations lie closer together than the DTM's nodes, and this method gives each a node of its own. Use the statistical method or a finer DTM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/registration/register.py" />
      <source>Too few points: '{layer}' has {count} at distinct places, and at least {fewest} are needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/registration/register.py" />
      <source>The points of '{layer}' are collinear: they lie on one straight line, which cannot fix a transform. Add points off that line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/relocate.py" />
      <source>A search radius of {radius:,.0f} m is more than the {widest:,.0f} m that this method can search on this DTM. The radius is in metres: give a smaller one, or leave it empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>Several separate places fit the readings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>A long stretch of ground fits the readings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>The station may lie where the DTM has no data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>The fit is poor or far away: a reading may be wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>The station may lie beyond the search radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>The readings fit most of the ground nearby.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>The readings fit no place within the search radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>Other stations fit every place within reach better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>The likeliest place lies beyond the search radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <location filename="../layers/replay.py" />
      <source>The station has no usable position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>The station has no height and no slopes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/result.py" />
      <source>The DTM has no data under the station.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/simulation.py" />
      <source>An arm would cross more than {limit} cells of the DTM. Shorten the arms, or use a coarser DTM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/simulation.py" />
      <source>The DTM is less than two cells wide at the cell size that the crosses are read from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/simulation.py" />
      <source>The DTM has next to no room for crosses with arms of {length:g} m. Shorten the arms, or clip the DTM to where it has data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/surfaces/match.py" />
      <source>The two DTMs have no heights in common: where their extents overlap, one of them is void.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/surfaces/match.py" />
      <source>Exact transport takes a reduced grid of 2 to {most} cells a side, not {size}. Choose a smaller grid, or the wavelet EMD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/surfaces/match.py" />
      <source>Exact transport takes at most {most} reduced cells in all, and these are {tiles} tiles of {size} x {size}. Choose larger tiles, a smaller grid, or the wavelet EMD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/surfaces/match.py" />
      <source>The search radius can be at most {cells} cells, which is {metres:.0f} m for these DTMs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/surfaces/pair.py" />
      <source>The two DTMs overlap by only {columns} x {rows} cells of the coarser one. At least {least} x {least} are needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/surfaces/pair.py" />
      <source>The tile size must be {least} to {most} cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/surfaces/pair.py" />
      <source>This tile size gives {count} tiles, and the limit is {most}. Choose larger tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/surfaces/pair.py" />
      <source>The two DTMs do not overlap. Check their extents and their coordinate reference systems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/transport.py" />
      <source>Exact transport takes at most {most} points, not {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/transport.py" />
      <source>The transport problem could not be solved: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/aligned.py" />
      <location filename="../layers/edits.py" />
      <location filename="../layers/sample.py" />
      <location filename="../layers/sinks.py" />
      <location filename="../layers/staging.py" />
      <location filename="../ui/report/__init__.py" />
      <source>Writing to {path} failed: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/aligned.py" />
      <source>Heights cannot be written in the format of {name}. Choose a .tif file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/bent.py" />
      <source>The layer '{layer}' has no line with a length.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/bent.py" />
      <source>The line that it moved with is unlike its target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/bent.py" />
      <source>The nearest line was not fitted, so it stays in place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/bent.py" />
      <source>No line is within the search radius, so it stays in place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/bent.py" />
      <location filename="../layers/placed.py" />
      <source>The feature has no geometry.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/bent.py" />
      <source>It has a part with no length, or with coordinates that fit no place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/bent.py" />
      <source>Less than half of it, or of a part, follows a target within the search radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/bent.py" />
      <source>It is unlike its target, and was stretched or turned a lot to fit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/bent.py" />
      <source>It goes on beyond its target. That end only moved with the rest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/datums.py" />
      <source>Coordinate operation: {name}, accurate to {accuracy:g} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/datums.py" />
      <source>Coordinate operation: {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/datums.py" />
      <source>No transformation is known between these datums here, so none was applied. Positions may be hundreds of metres out. Choose one under Project Properties, Transformations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/decisions.py" />
      <source>A reviewer kept the recorded position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/decisions.py" />
      <source>A reviewer chose a rival place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/decisions.py" />
      <source>A reviewer chose the place on the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/destinations.py" />
      <source>{first} and {second} would overwrite each other in {path}. Give each its own file or layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/destinations.py" />
      <source>{parameter} would overwrite the input '{layer}'. Choose another file or layer for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/destinations.py" />
      <source>The folder {folder} for {parameter} does not exist.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/destinations.py" />
      <source>{parameter} cannot be written to {path}, which is not a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/destinations.py" />
      <source>{parameter} cannot be written to {path}, which is read-only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/dtm.py" />
      <source>The DTM '{layer}' could not be read: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/dtm.py" />
      <source>The layer '{layer}' is not a file of heights: a web map, for one, holds only colours. Choose a DTM, or export an elevation service to a GeoTIFF of raw data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/dtm.py" />
      <source>The layer '{layer}' has no band {band}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/dtm.py" />
      <source>The layer '{layer}' holds colours, not heights. Choose a DTM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/dtm.py" />
      <source>The layer '{layer}' is not a regular grid on the map. Georeference it, or use 'Warp (reproject)'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/edits.py" />
      <source>The layer '{layer}' cannot be edited, so nothing was changed. Is its file read-only?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/edits.py" />
      <source>The layer '{layer}' has no field '{field}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/edits.py" />
      <source>The field '{field}' holds {limit} bytes of text, and this has {length}. Shorten it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/ground.py" />
      <source>The layer '{layer}' has no coordinate reference system. Set one under Layer Properties, Source, or with 'Assign projection'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/job.py" />
      <source>{parameter} could not be opened as a vector layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/job.py" />
      <location filename="../ui/inspector/result.py" />
      <source>{parameter} could not be opened as a raster layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/job.py" />
      <source>{parameter} cannot be appended to a layer. Choose a new one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/job.py" />
      <source>{parameter} could not be created.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>X and Y seem to be swapped. Run 'Swap X and Y coordinates', or load the table with its columns exchanged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The stations of '{layer}' fit the DTM far better when read another way. {remedy} If the settings are right after all, turn off {check}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The stations' heights are 3.28 times the DTM's. Set {stations} to feet or, if {dtm} is feet, that to metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The DTM's heights are 3.28 times the stations'. Set {dtm} to feet or, if {stations} is feet, that to metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The sign of the slopes seems to be reversed. Change {setting}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The slopes seem to have no sign. Turn on {setting}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The slopes seem to be in percent, or to be height differences. Change {setting}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The slopes seem to be in degrees. Change {setting}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The DTM is 3.28 times as steep as the slopes say. If all heights are in feet, set {stations} and {dtm}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The height differences seem to be in feet. Convert them to the unit of the heights.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/misreadings.py" />
      <source>The arms seem to be in the wrong order. Choose these fields: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/outputs.py" />
      <source>The layer '{layer}' changed during the run. Run it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/outputs.py" />
      <source>In {output}, the input's field '{old}' is named '{new}', to keep it apart from the results.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/outputs.py" />
      <source>In {output}, the name '{name}' is shortened to suit a shapefile. A GeoPackage would keep it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/placed.py" />
      <source>It has no Z, or its coordinates do not fit the coordinate reference system.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/placed.py" />
      <source>The layer '{layer}' is empty, or has no geometries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/placed.py" />
      <source>The layer '{layer}' cannot be placed beside the other. Check their coordinate reference systems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/placed.py" />
      <source>{layer} is set, so it needs the output {output}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/plane.py" />
      <source>The coordinates do not fit the layer's coordinate reference system. Check that it is right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/positions.py" />
      <source>The layer '{layer}' holds lines or polygons. Stations are points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/positions.py" />
      <source>The layer '{layer}' has no coordinate reference system. Give it as {parameter}, or set it under Layer Properties, Source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/positions.py" />
      <source>The input is an earlier result, so its stations start again from their recorded positions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/positions.py" />
      <source>Stations moved since that run, which start from where they are: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>Not a number, so read as missing: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>A placeholder, so read as missing: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>A slope of 90 degrees or more, so read as missing: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>Not a possible arm length, so the slopes were not used: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>Not a possible bearing, so the slopes were not used: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>Not above zero, so read as missing: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>Matched apart from its traverse, for want of a value in {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>The feature is not a single point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>The field '{field}' mostly holds values such as '{value}', which {parameter} cannot use. Check the choice of field and of unit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>{parameter} must be above 0 and at most {longest:,.0f} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>{note} Stations affected: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/readings.py" />
      <source>The value '{value}' in the field '{field}' could be a fraction or thousands. Set {parameter}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/record.py" />
      <source>The run could not be stored with the stations, so the inspector cannot show them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/regions.py" />
      <source>The layer of 95% regions is empty: only the statistical method has an uncertainty model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/registered.py" />
      <source>It has no clear counterpart, and moved with the others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/registered.py" />
      <source>The pattern repeats, and larger moves fit as well.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/registered.py" />
      <source>No correspondence was found. It was moved by a fit that is no better than chance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/registered.py" />
      <source>No correspondence was found, so it stays in place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/replay.py" />
      <source>The run wrote this layer in {then}, and it is now in {now}. Inspect the original.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/replay.py" />
      <source>The station has no readings, or lies off the DTM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/replay.py" />
      <source>The run read the field '{field}' and then replaced it with its own. Rename that field in the input and relocate again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/replay.py" />
      <source>The run used settings that this version of Terrain Match does not know ({names}). Update the plugin to inspect it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/reviewing.py" />
      <source>Review a station</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/reviewing.py" />
      <source>The station is no longer in the layer, or a filter hides it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/sinks.py" />
      <source>Writing to {path} failed: it holds {found} of {count} features. Is the disk full?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/station_fields.py" />
      <source>Fields used: {fields}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/station_fields.py" />
      <source>These fields were not used: {fields}. If they are arms of the cross, choose every slope field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/station_fields.py" />
      <source>Choose both {x} and {y} among the fields of '{layer}': {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/station_fields.py" />
      <source>Choose the fields of '{layer}' that hold the height and the slopes, among: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/station_fields.py" />
      <source>{given} needs {missing}. Choose a field for both, or for neither.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/station_fields.py" />
      <source>The field '{field}' is chosen for both {first} and {second}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stations.py" />
      <source>The DTM's heights are in units of {metres:g} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stations.py" />
      <source>The layer '{layer}' has no stations, or none is selected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stations.py" />
      <source>The stations' heights are in units of {metres:g} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stations.py" />
      <source>No feature of '{layer}' is a single point with coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stations.py" />
      <source>No station of '{layer}' lies on the DTM '{dtm}', but some would with X and Y swapped. X must be the easting or longitude. Choose the fields for {x} and {y} accordingly, or run 'Swap X and Y coordinates'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stations.py" />
      <source>No station of '{layer}' lies on the DTM '{dtm}'. Check the coordinate reference systems of both ({ours} and {theirs}), or choose a DTM that covers the survey. The first station is at {x:.9g}, {y:.9g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stored_run.py" />
      <source>The run stored in this layer is damaged ({cause}). Relocate the stations again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stored_run.py" />
      <source>A newer Terrain Match made this layer (format {found}; this version reads format {known}). Update the plugin to inspect it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/table.py" />
      <source>The layer '{layer}' has no field '{field}'. Its fields are: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/truth.py" />
      <source>The points of '{layer}' no longer agree with its fields tm_old_x, tm_old_y and tm_shift. Was it reprojected? Evaluate the result as it was written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/truth.py" />
      <source>No station of '{layer}' has a known position to compare.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/truth.py" />
      <source>Most known positions are over {distance:g} km from their stations. Check their coordinate reference system, that x is the easting, and that the IDs agree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/truth.py" />
      <source>The layer '{layer}' has no field '{field}'. Choose one for {parameter}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/truth.py" />
      <source>The ID '{value}' occurs more than once in '{layer}'. Each known position needs its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/bounds_style.py" />
      <source>Plausibility above {level:g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/bounds_style.py" />
      <source>Cannot be ruled out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/bounds_style.py" />
      <source>Cut off by the search radius or a void</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/bounds_style.py" />
      <source>Plausibility level</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/bounds_style.py" />
      <source>Best cost (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/bounds_style.py" />
      <source>Its lower bound (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/bounds_style.py" />
      <source>Its upper bound (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/case.py" />
      <source>That place lies off the DTM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <location filename="../ui/report/charts.py" />
      <source>N</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <source>NE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <location filename="../ui/report/charts.py" />
      <source>E</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <source>SE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <location filename="../ui/report/charts.py" />
      <source>S</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <source>SW</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <location filename="../ui/report/charts.py" />
      <source>W</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <source>NW</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <source>Sections along the arms, with heights in metres. Where a place is right, the DTM's profile runs through the measured points. These are drawn without the survey's height bias.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <location filename="../ui/inspector/wording.py" />
      <source>Recorded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <source>Measured</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/charts.py" />
      <source>± {length} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/dock.py" />
      <source>Terrain Match inspector</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/dock.py" />
      <source>There are no more stations this way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/dock.py" />
      <source>The queue is still being sorted. Try again in a moment.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/dock.py" />
      <source>Where is {file} now?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>The result of 'Relocate stations' to inspect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Skip reviewed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Find the DTM…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Add the DTM to the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Comment (optional)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Previous station</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Next station</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Accept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Sign off the run's answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Keep recorded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Put the station back at its recorded position</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Move here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Move the station to the selected rival, or to your place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Undo the last decision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Reset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Withdraw this station's decision and comment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Click on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Click a station to inspect it, or any other place to see its fit. With Shift, a click is a place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <location filename="../ui/inspector/wording.py" />
      <source>Run's answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Click the map to try a place of your own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>The station now stands at the one in bold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <location filename="../ui/report/charts.py" />
      <location filename="../ui/result_fields.py" />
      <source>Shift (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>From the recorded position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Chance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>The probability that the station lies on this patch of ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <location filename="../ui/result_fields.py" />
      <source>Cost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Lower is better. For the statistical method it is in standard errors, and about 1 is usual.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>Δh (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/panel.py" />
      <source>The station's height minus the DTM's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/result.py" />
      <source>This layer does not hold its run. Choose the layer that 'Relocate stations' wrote, or an export of it with 'Persist layer metadata' ticked. A shapefile needs its .qmd file beside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>There is no result in the project. Run 'Relocate stations', or try the sample, under Plugins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>{place} of {count}, {reviewed} reviewed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>{place}, sorting…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>The chance that the station lies on ground of this shade or darker.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>The share of the nodes nearby that cost less.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>That layer has no region for this station.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>Show probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>Show cost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>Show {layer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>Show places only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>The DTM of this run was not found ({path}). Show where it is now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>This run's lines or regions were not found, so decisions change only what was. Add them to the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/view.py" />
      <source>You are editing this layer, so decisions are saved when you save its edits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>north</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>north-east</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>east</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>south-east</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>south</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>south-west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>north-west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>Station {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>The readings single out one place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>The run left the station where it was recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>The run moved the station {shift} m to the {direction}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>The true position is within {radius} m of there, 95 times in 100.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>Accepted on {day}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>Kept at the recorded position on {day}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>Moved to a rival place on {day}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>Moved to a chosen place on {day}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>Not reviewed yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>The fit differs from the run's: the DTM or this station's readings have changed since.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>Readings of this station: {count}. They are averaged, and a decision applies to all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>Rival {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/inspector/wording.py" />
      <source>Your place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Relocate Stations…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Inspect Results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Try the Sample…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/menu.py" />
      <source>Switch on 'Processing' under Plugins, Manage and Install Plugins, Installed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Relocated stations: {layer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Stations by status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Estimated errors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Shifts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Height misfit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Shifts by group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Stations to review first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Inputs and outputs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>Versions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/__init__.py" />
      <source>The report has no map and no charts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/charts.py" />
      <source>The last bar includes all longer shifts. In the rose, a sector's area shows how many stations moved that way from true north, and the dashed circle an even spread. A lopsided rose means a shift in common.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/charts.py" />
      <source>A histogram of the shifts and a rose of their directions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/charts.py" />
      <location filename="../ui/report/tables.py" />
      <source>Before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/charts.py" />
      <location filename="../ui/report/tables.py" />
      <source>After</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/charts.py" />
      <source>Station height minus the DTM's (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/charts.py" />
      <source>After, enlarged (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/charts.py" />
      <source>The outer bars include all misfits beyond them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/charts.py" />
      <source>Histograms of the height misfit before and after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/overview.py" />
      <source>A map of the stations by status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/overview.py" />
      <source>New positions in {crs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/overview.py" />
      <source>Lines lead back to the old ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/overview.py" />
      <source>A random sample of {shown} stations is drawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/overview.py" />
      <source>Not drawn, because they are far off the DTM or have no position: {far}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Terrain Match {version}, {when}. Method: {method}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Source of the stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Selected features only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>{columns} × {rows} cells of about {cell:.3g} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>CRS of the stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Source of the DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>CRS of the DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Size of the DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Setting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Parameter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>System</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Automatic: {value:.6g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>Yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/provenance.py" />
      <source>No</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/sources.py" />
      <source>temporary layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/sources.py" />
      <source>{provider} (the connection is not shown)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Stations: {total}. Located: {located}. Ambiguous or without a fit, and so worth a review: {doubtful}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Half of the placed stations moved less than {shift} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>None was placed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>One compact region fits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Several places fit, or a long one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>The terrain adds little.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>The readings fit nowhere. Not moved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Nothing to match. Not moved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Median shift (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Median 95% radius (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <location filename="../ui/result_fields.py" />
      <source>Status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Meaning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <location filename="../ui/result_fields.py" />
      <source>Reason</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>None. Only the statistical method estimates errors, and only if it has stations to match.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Errors are standard errors. Those that the settings fix were not estimated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Mean (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Median (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>95% within (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Largest (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Placed stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Mean east (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Mean north (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Root mean square (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Median deviation (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>95% of deviations within (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>The station's height minus the DTM's, for the placed stations that have both ({count}). Deviations are from the median. The match seeks a small misfit, so a small one does not prove that a position is right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>The estimated shift of each group, from its recorded positions to the true ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>The mean shift of each group's placed stations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Of {total} groups, these {count} depart most from the survey as a whole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>The output SHIFTS holds them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Whole survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>The start of the inspector's queue: the most doubtful status first, and within it the largest sum of the shift and the 95% radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/report/tables.py" />
      <source>Feature ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Old x</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Old y</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Azimuth of the shift (°)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>95% radius (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Height misfit before (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Height misfit after (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Decision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Comment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Decided at (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Area (m²)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Expected shift east (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Expected shift north (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Its variance east (m²)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Its covariance (m²)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Its variance north (m²)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Standard error east (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_fields.py" />
      <source>Standard error north (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_styles.py" />
      <source>Zoomed out: 1 station in {step}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_styles.py" />
      <source>Every station</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_styles.py" />
      <source>Shift</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/result_styles.py" />
      <source>Old position</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/sample.py" />
      <source>Sample DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/sample.py" />
      <source>Sample stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/statuses.py" />
      <source>Located</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/statuses.py" />
      <source>Ambiguous</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/statuses.py" />
      <source>Unconstrained</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/statuses.py" />
      <location filename="../ui/surface_styles.py" />
      <source>No fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/statuses.py" />
      <source>Skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/styling.py" />
      <source>No style could be saved for {path}. Its data is complete.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>Position error: {position_sd:.0f} m along each axis.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>Common shift: {shift_east:+d} m east, {shift_north:+d} m north (± {shift_sd:.0f} m).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>Station heights minus the DTM's: {height_bias:+.2f} m (± {bias_sd:.2f} m).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>DTM error: {dtm_sd:.2f} m on level ground, {steep_sd:.2f} m at 45°, correlated over {dtm_range:.0f} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>Slope error: {slope_sd:.2f}°. Compass error: {bearing_sd:.1f}°. Arm length error: {length_sd:.1f} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>Gross mistakes: {blunder_rate:.1%} of the stations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>Search radius: {radius:.0f} m, widened to {far_radius:.0f} m for a station that fits nowhere nearby.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>The DTM was smoothed by {blur:.1f} cells, which fits the readings best.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>The DTM was sharpened by {blur:.1f} cells, which fits the readings best.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>A shift so small may be the DTM's own. The radii allow {dtm_offset_sd:.0f} m for that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>Shifts of the groups about the common one: {group_sd:.0f} m along each axis.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/summary.py" />
      <source>Traverses: {share:.0%} of the position error is a drift that lasts about {distance:.0f} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/surface_styles.py" />
      <source>Shift, drawn {scale:g} times as long</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/surface_styles.py" />
      <source>Distance {low:g} to {high:g} {unit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/surface_styles.py" />
      <source>Flat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/surface_styles.py" />
      <source>Void</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/surface_styles.py" />
      <source>{low:g}% to {high:g}% of the tile's mass</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../ui/terrain_style.py" />
      <source>Contours of {name}</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
