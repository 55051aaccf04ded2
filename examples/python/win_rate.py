"""Measures how often Klondike can be won, by the size of the deck and the cards in a draw, and plots that.

Usage: python win_rate.py PLOT.png [DEALS [MOST_RANKS]]
"""

import sys
from pathlib import Path

from matplotlib.figure import Figure

import tokeru

FEWEST_RANKS = 8
SEED = 1


def main(path: Path, deals: int, most_ranks: int) -> None:
    ranks = range(FEWEST_RANKS, most_ranks + 1)
    figure = Figure(layout="constrained")
    axes = figure.add_subplot(xlabel="Ranks in the deck", ylabel="Deals that can be won (%)", xticks=list(ranks))
    for draw in (1, 3):
        # A limit on nodes, unlike one on time, gives the same figures on every machine.
        rows = tokeru.survey("klondike", draw=draw, ranks=ranks, deals=deals, seed=SEED, node_limit=200_000)
        for row in rows:
            print(f"draw {draw}, {row.ranks} ranks: {row.won} won, {row.lost} lost, {row.undecided} undecided")
        [line] = axes.plot(ranks, [100 * row.won_of_all for row in rows], marker="o", label=f"Draw {draw}")
        # The interval holds however the undecided deals would end.
        lows, highs = zip(*([100 * end for end in row.interval or ()] for row in rows))
        axes.fill_between(ranks, lows, highs, color=line.get_color(), alpha=0.2)
    axes.set_title(f"Klondike: {deals} deals a point, with 95% intervals")
    axes.legend()
    figure.savefig(path)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    deals = int(sys.argv[2]) if len(sys.argv) > 2 else 500
    most_ranks = int(sys.argv[3]) if len(sys.argv) > 3 else 13
    main(Path(sys.argv[1]), deals, most_ranks)
