"""A made-up submission. It starts with the sun, draws that in small steps, and goes round the other way."""

from __future__ import annotations

import math
import turtle


def fill(corners: list[tuple[float, float]], colour: str) -> None:
    turtle.penup()
    turtle.goto(corners[-1])
    turtle.pendown()
    turtle.fillcolor(colour)
    turtle.begin_fill()
    for corner in corners:
        turtle.goto(corner)
    turtle.end_fill()


size = turtle.numinput("House", "How wide?") or 100
turtle.speed(1)
turtle.penup()
turtle.goto(-60, size * 1.5)
turtle.pendown()
turtle.fillcolor("#ffd700")
turtle.begin_fill()
for _ in range(36):
    turtle.forward(2 * math.pi * 25 / 36)
    turtle.left(10)
turtle.end_fill()
fill([(size / 2, size * 1.866), (size, size), (0, size)], "firebrick")
fill([(0, size), (size, size), (size, 0), (0, 0)], "wheat")
fill([(size * 0.4, size / 2), (size * 0.6, size / 2), (size * 0.6, 0), (size * 0.4, 0)], "brown")
turtle.penup()
turtle.goto(size / 2, -30)
turtle.write("Home", align="center", font=("Verdana", 14, "bold"))
turtle.exitonclick()
