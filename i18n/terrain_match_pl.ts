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
      <location filename="../core/methods.py" />
      <source>Mean squared error</source>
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
      <location filename="../algorithms/station_parameters.py" />
      <source>Search radius (m)</source>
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
      <source>Shift east (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
      <source>Shift north (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/matchsurfaces.py" />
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
      <source>No overall shift was found: the tiles disagree. Their arrows show how.</source>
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
      <source>Displacements</source>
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
      <location filename="../algorithms/relocate.py" />
      <source>Number skipped</source>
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
      <source>DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <source>The terrain to survey.</source>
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
      <source>Band of the DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/simulate.py" />
      <location filename="../algorithms/station_parameters.py" />
      <source>The band that holds the heights.</source>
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
      <source>Stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../algorithms/station_parameters.py" />
      <source>Points at the recorded positions, in any coordinate reference system.</source>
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
      <source>How far a station may be from its recorded position, in metres on the ground. If empty, it is chosen for you.</source>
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
      <source>Chamfer distance</source>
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
      <source>{path} holds the input '{layer}'. Choose another file for the aligned DTM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/aligned.py" />
      <location filename="../layers/sample.py" />
      <location filename="../layers/sinks.py" />
      <source>Writing to {path} failed: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/aligned.py" />
      <source>Heights cannot be written in the format of {path}. Choose a .tif file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/dtm.py" />
      <source>The layer '{layer}' is not a file of heights. Choose a DTM.</source>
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
      <source>{parameter} could not be opened as a raster layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/job.py" />
      <source>{parameter} could not be created.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stations.py" />
      <source>No station of '{layer}' lies on the DTM '{dtm}'. Check the coordinate reference systems of both, or choose a DTM that covers the survey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stations.py" />
      <source>Choose the fields of '{layer}' that hold the height and the slopes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/stations.py" />
      <source>Fields used: {fields}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../layers/table.py" />
      <source>The layer '{layer}' has no field '{field}'.</source>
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
      <source>No fit</source>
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
  </context>
</TS>
