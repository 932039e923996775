"""Replaces many values by a few weighted ones with the same moments, so that a fit's cost is free of n."""

import numpy as np

from binormal.stats.arrays import Floats


def gauss_nodes(values: Floats, most: int) -> tuple[Floats, Floats]:
    """The distinct values with their counts or, past `most`, the sample's own Gauss quadrature.

    That matches every moment up to 2·most − 1 (Golub and Welsch 1969, by the Lanczos recurrence).
    """
    distinct, counts = np.unique(values, return_counts=True)
    if len(distinct) <= most:
        return distinct, counts.astype(float)
    jacobi = np.zeros((most + 1, most + 1))
    previous, current = np.zeros(len(distinct)), np.sqrt(counts / len(values))
    for k in range(most):
        following = distinct * current - jacobi[k, k - 1] * previous
        jacobi[k, k] = following @ current
        following -= jacobi[k, k] * current
        jacobi[k + 1, k] = np.linalg.norm(following)
        previous, current = current, following / jacobi[k + 1, k]
    nodes, vectors = np.linalg.eigh(jacobi[:most, :most])
    return nodes, len(values) * vectors[0] ** 2
