"""Sketches for the parchment."""

from game.atlas.editing.gestures import sea_beside
from game.atlas.model.curves import roughened, spaced
from game.atlas.sketching.sketcher import WHOLE_PAPER, Sketcher


def valley(s: Sketcher) -> None:
    s.wash("forest", s.blob(30j, 640, 230, 0.16))
    s.brush("mountains", s.way(-680 - 300j, -300 - 440j, 150 - 400j, 660 - 470j), 2)
    s.brush("mountains", s.way(-420 + 470j, 100 + 400j, 680 + 330j), 1)
    course = s.river(-640 - 210j, -400 + 30j, -80 + 170j, 350 + 90j, 840 - 60j, breadth=2)
    s.tributary(300 - 330j, course, 0.8)
    s.tributary(-330 + 400j, course, 0.42)
    s.patch("pines", -230 - 250j, 150, 45)
    s.patch("forest", -610 + 220j, 110, 100)
    s.brush("hills", s.way(480 - 260j, 700 - 230j), 1)
    s.stamp("compass", -670 + 465j, 150)


def desert(s: Sketcher) -> None:
    s.wash("sand", WHOLE_PAPER)
    s.patch("dunes", -450 + 230j, 250, 150)
    s.patch("dunes", 540 - 300j, 170, 140)
    s.brush("mountains", s.way(-690 - 220j, -450 - 410j, -120 - 460j), 1)
    s.brush("hills", s.way(420 + 260j, 690 + 140j), 1)
    course = s.river(60 - 640j, 230 - 250j, 180 + 150j, 40 + 640j, breadth=2)
    s.brush("marsh", course[len(course) // 2 : len(course) * 3 // 4], 1)
    s.wash("water", s.blob(-430 - 90j, 48, 28))
    s.stamp("palm-tree", -500 - 130j, 64)
    s.stamp("compass", 660 + 460j, 150)


def mountains(s: Sketcher) -> None:
    s.brush("mountains", s.way(-690 - 60j, -480 - 350j, -60 - 440j, 380 - 400j), 2)
    s.brush("mountains", s.way(640 - 420j, 590 - 60j, 430 + 230j), 2)
    s.brush("mountains", s.way(-690 + 330j, -380 + 420j, -120 + 480j), 1)
    s.wash("water", s.blob(-300 + 90j, 105, 60, 0.3))
    s.river(-330 - 280j, -280 - 100j, -300 + 85j, breadth=0)
    s.river(-290 + 95j, -40 + 240j, 180 + 380j, 260 + 640j)
    s.patch("pines", 230 - 210j, 150, 55)
    s.patch("pines", -560 + 170j, 100, 60)
    s.stamp("compass", 660 + 460j, 150)


def island(s: Sketcher) -> None:
    s.wash("water", WHOLE_PAPER)
    s.brush("coast", s.blob(0, 560, 390, 0.25), filled=True)
    for offset, size in ((660 - 430j, 52), (-680 + 420j, 44), (-580 + 500j, 24)):
        s.brush("coast", s.blob(offset, size * 1.3, size, 0.3), filled=True)
    s.brush("mountains", s.way(-350 - 60j, -200 - 200j, 90 - 220j, bend=22), 1)
    s.river(120 - 160j, 210 + 60j, 260 + 300j, 330 + 560j)
    s.patch("forest", -220 + 160j, 110, 60)
    s.stamp("compass", 670 + 465j, 150)
    s.stamp("caravel", -670 - 450j, 90)


def coast(s: Sketcher) -> None:
    s.wash(
        "water",
        sea_beside(
            s.way(520 - 600j, 330 - 380j, 470 - 150j, 240 + 60j, 330 + 300j, 60 + 430j, -60 + 600j, bend=60)
        ),
    )
    s.brush("coast", s.blob(640 + 40j, 66, 48, 0.3), filled=True)
    s.brush("mountains", s.way(-690 + 40j, -560 - 290j, -220 - 460j), 2)
    course = s.river(-430 - 180j, -300 + 80j, 0 + 190j, 480 + 220j, breadth=2)
    s.tributary(-600 + 330j, course, 0.42)
    s.patch("forest", 60 - 350j, 140, 90)
    s.patch("hills", -420 + 440j, 170, 45)
    s.stamp("compass", 650 + 450j, 170)


def archipelago(s: Sketcher) -> None:
    s.wash("water", WHOLE_PAPER)
    isles = ((0j, 290, 200), (-530 - 320j, 170, 130), (500 - 340j, 180, 110), (-480 + 340j, 170, 105))
    for offset, across, down in (*isles, (560 + 110j, 90, 70), (170 + 430j, 110, 56), (-40 - 450j, 50, 34)):
        s.brush("coast", s.blob(offset, across, down, 0.27), filled=True)
    s.brush("mountains", s.way(-590 - 310j, -470 - 335j, bend=8), 1)
    s.patch("forest", 500 - 335j, 75, 28)
    s.patch("hills", -480 + 340j, 55, 20)
    s.stamp("volcano", 560 + 95j, 90)
    s.stamp("compass", 660 + 460j, 160)


def forest(s: Sketcher) -> None:
    s.patch("forest", -480 - 300j, 240, 170)
    s.patch("forest", -400 + 380j, 270, 100)
    s.patch("pines", 520 - 340j, 190, 140)
    s.patch("forest", 600 + 130j, 120, 110)
    course = s.river(20 - 640j, 190 - 200j, 230 + 200j, 160 + 640j, breadth=2)
    s.tributary(-640 + 70j, course, 0.74)
    s.stamp("compass", 660 + 460j, 150)


def delta(s: Sketcher) -> None:
    s.wash(
        "water",
        sea_beside(s.way(800 - 280j, 560 - 60j, 560 + 220j, 300 + 400j, -60 + 390j, -330 + 600j, bend=45)),
    )
    course = s.river(-840 - 420j, -450 - 240j, -200 + 80j, 120 + 220j, 480 + 440j, breadth=2)
    for mouth, share in ((700 + 140j, 0.68), (110 + 540j, 0.6)):
        s.brush(
            "river", roughened(spaced([course[int(len(course) * share)], s.at(mouth)], 16), s.luck, (6, 30))
        )
    s.patch("marsh", 330 + 60j, 110, 55)
    s.patch("marsh", -260 + 320j, 130, 60)
    s.patch("forest", -610 + 120j, 110, 130)
    s.brush("hills", s.way(-100 - 440j, 250 - 380j, 560 - 440j), 2)
    s.stamp("compass", 660 + 460j, 160)


def lakes(s: Sketcher) -> None:
    for offset, across, down in ((-420 - 220j, 190, 120), (400 + 200j, 210, 120), (-330 + 340j, 90, 55)):
        s.wash("water", s.blob(offset, across, down, 0.34))
    s.river(-400 - 210j, -60 - 230j, 250 - 90j, 390 + 190j)
    s.river(420 + 210j, 300 + 430j, 320 + 640j, breadth=2)
    s.brush("mountains", s.way(120 - 470j, 420 - 400j, 690 - 250j), 1)
    s.patch("pines", -630 + 170j, 100, 110)
    s.patch("forest", -20 + 430j, 140, 60)
    s.stamp("compass", 670 + 465j, 150)


def plains(s: Sketcher) -> None:
    s.wash("forest", s.blob(0, 640, 430, 0.16))
    course = s.river(-840 + 60j, -400 + 250j, 60 + 190j, 420 - 80j, 840 - 150j, breadth=2)
    s.tributary(-380 - 380j, course, 0.3)
    s.patch("hills", -460 - 430j, 220, 55)
    s.patch("forest", 380 - 390j, 130, 70)
    s.patch("fields", 260 + 340j, 110, 50)
    s.stamp("compass", 660 + 460j, 150)
