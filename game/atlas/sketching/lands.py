"""Sketches for the parchment. Every river rises in high ground or a lake, and ends in water."""

from game.atlas.sketching.country import Country
from game.atlas.sketching.sketcher import WHOLE_PAPER, Sketcher


def valley(s: Sketcher) -> None:
    c = Country(s)
    c.meadow(-100 + 60j, 560, 290)
    c.sea(
        560 - 600j, 640 - 430j, 520 - 300j, 610 - 150j, 440 - 10j, 430 + 130j, 540 + 230j, 400 + 370j,
        430 + 480j, 300 + 600j,
    )  # fmt: skip
    c.islet(690 - 20j, 40)
    north = c.range(-790 - 130j, -660 - 370j, -360 - 480j, 20 - 490j, 260 - 500j)
    south = c.range(-780 + 400j, -520 + 510j, -160 + 520j, breadth=1)
    lake = c.lake(-470 + 20j, 92, 54)
    c.river(north, 0.24, -520 - 170j, -470 + 10j, breadth=0)
    river = c.outflow(lake, -300 + 180j, -20 + 215j, 230 + 150j, 560 + 70j, breadth=2)
    c.tributary(north, 0.88, 260 - 160j, river)
    c.tributary(south, 0.7, -250 + 330j, river)
    c.patch("pines", -290 - 300j, 150, 70)
    c.patch("forest", 400 - 330j, 110, 130)
    c.patch("forest", -650 + 210j, 140, 115)
    c.patch("marsh", 340 + 270j, 105, 70)
    c.patch("hills", 110 + 480j, 150, 60)
    s.stamp("caravel", 690 - 300j, 84)
    s.stamp("compass", 630 + 440j, 190)


def desert(s: Sketcher) -> None:
    c = Country(s)
    s.wash("sand", WHOLE_PAPER)
    c.meadow(220 + 90j, 190, 380)
    c.sea(800 + 20j, 640 + 110j, 620 + 280j, 430 + 330j, 330 + 450j, 90 + 440j, -80 + 520j, -140 + 600j)
    north = c.range(-790 - 240j, -560 - 440j, -220 - 500j, 180 - 500j)
    east = c.range(520 - 480j, 690 - 370j, 740 - 190j, breadth=1)
    river = c.river(north, 0.92, 250 - 260j, 190 - 20j, 260 + 220j, 220 + 540j, breadth=2)
    c.tributary(east, 0.6, 460 - 130j, river)
    c.lake(-420 - 60j, 58, 34)
    c.patch("dunes", -520 + 340j, 270, 190)
    c.patch("dunes", -190 - 300j, 190, 70)
    c.patch("hills", -680 - 30j, 90, 80)
    c.patch("marsh", 400 + 220j, 100, 70)
    for at in (-500 - 100j, -455 - 128j, -345 - 92j):
        s.stamp("palm-tree", at, 54)
    s.stamp("sailboat", 420 + 500j, 64)
    s.stamp("compass", 660 + 450j, 170)


def mountains(s: Sketcher) -> None:
    c = Country(s)
    c.meadow(0 + 80j, 480, 260)
    c.sea(800 + 130j, 640 + 250j, 440 + 210j, 500 + 340j, 300 + 370j, 380 + 480j, 190 + 600j)
    north = c.range(-790 - 80j, -660 - 350j, -340 - 470j, 60 - 480j)
    east = c.range(260 - 510j, 560 - 440j, 700 - 250j, 710 - 40j)
    south = c.range(-790 + 300j, -560 + 470j, -200 + 510j)
    c.range(-760 - 500j, -560 - 540j, breadth=1)
    lake = c.lake(-390 + 60j, 115, 66)
    c.river(north, 0.35, -430 - 170j, -390 + 50j, breadth=0)
    river = c.outflow(lake, -180 + 220j, 100 + 250j, 440 + 430j, breadth=2)
    c.tributary(east, 0.35, 290 - 80j, river)
    c.tributary(south, 0.85, -190 + 340j, river)
    c.patch("pines", 60 - 310j, 190, 70)
    c.patch("pines", -630 + 160j, 120, 95)
    c.patch("forest", 500 + 20j, 115, 110)
    c.patch("hills", 50 + 470j, 120, 70)
    s.stamp("compass", 650 + 450j, 175)


def island(s: Sketcher) -> None:
    c = Country(s)
    c.ocean()
    c.island(
        -700 - 120j, -640 - 340j, -420 - 470j, -150 - 520j, 80 - 440j, 250 - 510j, 470 - 400j, 480 - 250j,
        690 - 140j, 660 + 90j, 490 + 150j, 480 + 340j, 260 + 490j, 60 + 380j, -140 + 500j, -400 + 440j,
        -470 + 270j, -680 + 150j,
    )  # fmt: skip
    for offset, size in ((680 - 450j, 46), (-660 + 420j, 50), (-545 + 520j, 20)):
        c.islet(offset, size)
    c.meadow(60 + 90j, 440, 250)
    ridge = c.range(-570 - 130j, -440 - 320j, -140 - 380j)
    hills = c.range(240 - 390j, 370 - 320j, breadth=1, brush="hills")
    c.river(ridge, 0.2, -330 + 30j, -150 + 200j, 60 + 500j, breadth=2)
    c.river(hills, 0.4, 270 - 130j, 370 + 60j, 620 + 240j)
    c.patch("forest", -520 + 90j, 110, 100)
    c.patch("pines", 70 - 290j, 110, 65)
    c.patch("forest", 520 - 60j, 95, 80)
    c.patch("marsh", -230 + 370j, 120, 55)
    s.stamp("caravel", -690 - 470j, 88)
    s.stamp("compass", 660 + 450j, 180)


def coast(s: Sketcher) -> None:
    c = Country(s)
    c.meadow(-130 + 130j, 430, 270)
    c.sea(
        430 - 600j, 510 - 480j, 400 - 380j, 530 - 270j, 450 - 150j, 290 - 90j, 280 + 30j, 440 + 110j,
        450 + 270j, 250 + 330j, 170 + 450j, -20 + 420j, -170 + 500j, -160 + 600j,
    )  # fmt: skip
    c.islet(650 - 40j, 62)
    c.islet(330 + 500j, 36)
    ridge = c.range(-780 - 30j, -680 - 310j, -440 - 460j, -90 - 490j)
    c.range(90 - 510j, 290 - 490j, breadth=1)
    hills = c.range(-760 + 170j, -590 + 200j, breadth=1, brush="hills")
    river = c.river(ridge, 0.33, -420 - 90j, -230 + 140j, 40 + 190j, 200 + 110j, 420 - 20j, breadth=2)
    c.tributary(ridge, 0.86, -250 - 190j, river)
    c.river(hills, 0.8, -440 + 330j, -300 + 420j, -60 + 540j)
    c.patch("forest", 190 - 300j, 160, 95)
    c.patch("pines", -390 - 270j, 95, 65)
    c.patch("forest", -640 + 430j, 140, 140)
    c.patch("marsh", -340 + 530j, 100, 50)
    s.stamp("caravel", 660 - 350j, 92)
    s.stamp("compass", 630 + 420j, 205)


def archipelago(s: Sketcher) -> None:
    c = Country(s)
    c.ocean()
    c.island(
        -400 - 40j, -260 - 220j, -60 - 300j, 170 - 230j, 370 - 130j, 400 + 60j, 250 + 150j, 220 + 290j,
        -10 + 300j, -150 + 190j, -340 + 160j,
    )  # fmt: skip
    c.island(-760 - 260j, -700 - 480j, -450 - 540j, -230 - 470j, -330 - 340j, -480 - 190j, -660 - 130j)
    c.island(200 - 450j, 400 - 540j, 680 - 510j, 750 - 300j, 620 - 150j, 470 - 270j, 290 - 320j)
    c.island(-750 + 170j, -560 + 130j, -440 + 290j, -220 + 380j, -260 + 520j, -520 + 540j, -720 + 420j)
    for offset, size in ((620 + 100j, 70), (170 + 470j, 58), (-30 - 470j, 36), (-30 + 500j, 22)):
        c.islet(offset, size)
    c.meadow(0, 300, 190)
    ridge = c.range(-660 - 330j, -560 - 420j, -400 - 440j, breadth=1)
    hills = c.range(-170 - 190j, -10 - 210j, breadth=1, brush="hills")
    c.river(ridge, 0.4, -540 - 280j, -510 - 110j, breadth=0)
    c.river(hills, 0.1, -230 - 30j, -170 + 100j, -210 + 270j)
    c.patch("forest", 590 - 390j, 120, 85)
    c.patch("pines", -610 + 320j, 80, 95)
    c.patch("marsh", -370 + 450j, 80, 40)
    s.stamp("volcano", 620 + 85j, 96)
    s.stamp("caravel", 400 + 330j, 76)
    s.stamp("compass", 650 + 450j, 175)


def forest(s: Sketcher) -> None:
    c = Country(s)
    c.meadow(0, 460, 300)
    ridge = c.range(-60 - 520j, 260 - 490j, 560 - 520j, breadth=1)
    hills = c.range(-770 - 20j, -620 + 30j, breadth=1, brush="hills")
    c.sea(800 + 150j, 640 + 180j, 540 + 300j, 330 + 330j, 290 + 470j, 150 + 600j)
    pond = c.lake(-370 + 130j, 80, 48)
    river = c.river(ridge, 0.4, 250 - 250j, 200 + 20j, 290 + 220j, 420 + 420j, breadth=2)
    c.river(hills, 0.9, -500 + 80j, -370 + 130j, breadth=0)
    c.outflow(pond, -150 + 230j, 90 + 260j, 380 + 480j)
    c.tributary(ridge, 0.95, 430 - 190j, river)
    c.patch("forest", -560 - 370j, 260, 200)
    c.patch("forest", -560 + 440j, 260, 160)
    c.patch("pines", 660 - 230j, 150, 200)
    c.patch("forest", 10 - 300j, 100, 65)
    c.patch("pines", -10 + 480j, 115, 90)
    c.patch("marsh", 450 + 130j, 100, 70)
    s.stamp("compass", 640 + 440j, 180)


def delta(s: Sketcher) -> None:
    c = Country(s)
    c.meadow(-20 + 20j, 520, 300)
    c.sea(
        800 - 330j, 620 - 250j, 540 - 90j, 620 + 70j, 540 + 250j, 360 + 300j, 250 + 440j, 0 + 410j,
        -170 + 480j, -330 + 470j, -420 + 600j,
    )  # fmt: skip
    c.islet(400 + 490j, 30)
    ridge = c.range(-790 - 170j, -660 - 400j, -380 - 500j)
    hills = c.range(-120 - 490j, 160 - 460j, 380 - 500j, brush="hills")
    river = c.river(ridge, 0.45, -440 - 150j, -240 + 90j, 30 + 190j, 260 + 230j, 480 + 390j, breadth=2)
    c.mouth(river, 0.7, 330 + 90j, 680 - 60j)
    c.mouth(river, 0.56, -20 + 300j, 70 + 520j)
    c.tributary(hills, 0.1, -240 - 230j, river)
    c.lake(330 - 240j, 76, 44)
    c.patch("marsh", 450 + 150j, 110, 70)
    c.patch("marsh", -230 + 340j, 150, 70)
    c.patch("forest", -640 + 230j, 150, 190)
    c.patch("forest", 600 - 450j, 150, 100)
    s.stamp("sailboat", 710 + 170j, 66)
    s.stamp("compass", 650 + 450j, 180)


def lakes(s: Sketcher) -> None:
    c = Country(s)
    c.meadow(0, 520, 310)
    upper = c.lake(-440 - 190j, 170, 100)
    c.lake(520 + 340j, 330, 230)
    tarn = c.lake(-350 + 330j, 100, 58)
    north = c.range(-780 - 350j, -560 - 480j, -200 - 500j, breadth=1)
    east = c.range(100 - 490j, 450 - 460j, 700 - 300j, 750 - 120j)
    hills = c.range(-760 + 480j, -560 + 510j, brush="hills")
    c.river(north, 0.5, -470 - 330j, -440 - 190j, breadth=0)
    river = c.outflow(upper, -150 - 210j, 170 - 190j, 300 - 10j, 470 + 280j, breadth=2)
    c.tributary(east, 0.5, 430 - 200j, river)
    c.river(hills, 0.8, -480 + 400j, -350 + 330j, breadth=0)
    c.outflow(tarn, -100 + 290j, 90 + 350j, 400 + 350j)
    c.patch("pines", -660 + 150j, 130, 160)
    c.patch("forest", -70 + 500j, 200, 85)
    c.patch("pines", -40 - 350j, 120, 60)
    c.patch("marsh", 580 - 10j, 110, 60)
    s.stamp("compass", 580 + 380j, 170)


def plains(s: Sketcher) -> None:
    c = Country(s)
    c.meadow(-60, 700, 450)
    c.sea(800 - 60j, 650 + 10j, 640 + 180j, 480 + 280j, 500 + 420j, 330 + 500j, 300 + 600j)
    ridge = c.range(-790 - 220j, -680 - 420j, -440 - 510j, breadth=1)
    hills = c.range(-120 - 500j, 150 - 470j, 330 - 510j, brush="hills")
    river = c.river(ridge, 0.35, -530 - 80j, -330 + 180j, 20 + 230j, 300 + 180j, 620 + 330j, breadth=2)
    c.tributary(hills, 0.7, 290 - 150j, river)
    c.lake(-250 + 440j, 96, 50)
    c.patch("forest", 590 - 380j, 190, 150)
    c.patch("forest", -640 + 400j, 140, 130)
    c.patch("pines", -330 - 330j, 90, 50)
    c.patch("marsh", 320 + 350j, 115, 65)
    c.patch("hills", 30 + 500j, 120, 50)
    s.stamp("compass", 650 + 460j, 170)
