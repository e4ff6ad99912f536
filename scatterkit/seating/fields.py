"""Rounds without a rematch from finite fields, for a prime-power number of tables."""

from itertools import product
from math import isqrt

from scatterkit.seating.measures import Plan


def field_rounds(tables: int, size: int) -> Plan:
    """As many rematch-free rounds of full tables as the construction gives, which may be only one.

    This is a resolvable transversal design. The players stand in `size` columns, each labelled by
    the field's elements. A table is a straight line across the columns, a round is all the lines
    of one slope, and two points lie on only one line.
    """
    field = _field(tables) if 1 < size <= tables else None
    if field is None:
        return [[range(table * size, (table + 1) * size) for table in range(tables)]]
    plus, times = field
    plan = [
        [
            [column * tables + plus[start][times[slope][column]] for column in range(size)]
            for start in range(tables)
        ]
        for slope in range(tables)
    ]
    if tables % size == 0:
        # Players in one column have not met yet, so each column can hold an event of its own.
        plan += [
            [[column * tables + p for p in table] for column in range(size) for table in inner]
            for inner in field_rounds(tables // size, size)
        ]
    return plan


def _field(order: int) -> tuple[list[list[int]], list[list[int]]] | None:
    """The addition and multiplication tables of the field of this order, if there is one."""
    prime = next((d for d in range(2, isqrt(order) + 1) if order % d == 0), order)
    degree = 1
    while prime**degree < order:
        degree += 1
    if prime**degree != order:
        return None

    # An element is a polynomial's coefficients, highest power first.
    elements = list(product(range(prime), repeat=degree))
    number = {element: i for i, element in enumerate(elements)}
    plus = [
        [number[tuple((x + y) % prime for x, y in zip(a, b, strict=True))] for b in elements]
        for a in elements
    ]

    # Try each value for x ** degree until the powers of x run through every nonzero element.
    for overflow in elements:
        powers = [elements[1]]
        for _ in range(order - 1):
            top, *rest = powers[-1]
            terms = zip([*rest, 0], overflow, strict=True)
            powers.append(tuple((low + top * extra) % prime for low, extra in terms))
        if powers.pop() == powers[0] and len(set(powers)) == order - 1:
            break
    times = [[0] * order for _ in elements]
    for (i, a), (j, b) in product(enumerate(powers), repeat=2):
        times[number[a]][number[b]] = number[powers[(i + j) % (order - 1)]]
    return plus, times
