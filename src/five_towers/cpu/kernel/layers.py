"""The network's wide layer as one value: 128 integers of 16 bits, which stay in the processor's registers.

Being integers, the results are the same on every processor.
"""

from typing import Any

from five_towers.cpu.kernel.compiling import intrinsic

Layer = Any

row = intrinsic("row")
"""row(rows, number): that row of an array, as a layer."""
store = intrinsic("store")
"""store(rows, number, layer)"""
plus = intrinsic("plus")
"""plus(one, other). A sum wraps round, so only a final one has to fit."""
weigh = intrinsic("weigh")
"""weigh(layer, weights, group, out): the layer's positive part times each of a group of TOGETHER rows.

The sums have 32 bits, and go to the same places in `out`.
"""
