"""A made-up submission. It has no door."""

from __future__ import annotations

import turtle

pen = turtle.Turtle()


def jump(x: float, y: float) -> None:
    pen.penup()
    pen.goto(x, y)
    pen.pendown()


def polygon(sides: list[float], colour: str) -> None:
    pen.fillcolor(colour)
    pen.begin_fill()
    for side in sides:
        pen.forward(side)
        pen.left(360 / len(sides))
    pen.end_fill()


size = float(input("Width of the house: "))
polygon([size] * 4, "wheat")
jump(0, size)
polygon([size] * 3, "firebrick")
jump(-60, size * 1.5)
pen.fillcolor("gold")
pen.begin_fill()
pen.circle(25)
pen.end_fill()
jump(size / 2, -30)
pen.write("Home", align="center", font=("Arial", 14, "normal"))
turtle.done()
