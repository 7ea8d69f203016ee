from game.box.lid import Lid

LID = Lid("tests.beacon", "Beacon", "Keep a fire alive until dawn, and tell all the tales you can beside it.")
