/**
 * The side of the median on which each edge between ordered bins lies.
 *
 * @param count People in each of K bins
 * @return For each of the K - 1 edges, 1 if it is under the median and else -1
 */
vector median_sides(vector count) {
  int K = rows(count);
  vector[max(K - 1, 0)] side;
  for (k in 1 : K - 1) {
    side[k] = 2 * sum(count[1 : k]) < sum(count) ? 1 : -1;
  }
  return side;
}

/**
 * Probabilities that a standard normal falls in each of the bins around ordered edges.
 * Each is a difference of small tail areas, so far bins keep their precision.
 *
 * @param edge K - 1 increasing edges
 * @param side From `median_sides`. It affects nothing but the rounding
 * @return K probabilities
 */
vector bin_probabilities(vector edge, data vector side) {
  int K = rows(edge) + 1;
  int middle = (K + 1 + to_int(sum(side))) %/% 2;
  vector[K - 1] beyond = side .* Phi(side .* edge);
  vector[K] p = one_hot_vector(K, middle);
  p[1 : K - 1] += beyond;
  p[2 : K] -= beyond;
  return p;
}

/**
 * Log prior of cut-points under which the bins' pooled probabilities are Dirichlet,
 * whatever the two normals are. The Jacobian from probabilities to cut-points is the mixture's
 * density at each one: the controls' part of it, times one plus the odds of a case there.
 *
 * @param pooled K probabilities of the bins in the mixture of controls and cases
 * @param alpha Dirichlet concentrations
 * @param z0 The K - 1 cut-points, as z-scores among controls
 * @param z1 The same among cases
 * @param height Each group's share of the sample, over its latent standard deviation
 * @return The log density, up to a constant
 */
real induced_dirichlet_lpdf(vector pooled, vector alpha, vector z0, vector z1, vector height) {
  vector[rows(z0)] log_odds = log(height[2] / height[1]) + 0.5 * (square(z0) - square(z1));
  return dot_product(alpha - 1, log(pooled))
         + rows(z0) * log(height[1]) - 0.5 * dot_self(z0) + sum(log1p_exp(log_odds));
}

/**
 * Ordered cut-points, built outwards from one of them, with the Jacobian from the free numbers.
 *
 * A bin's width is known to about 1 / sqrt(people), so each free number has nearly unit scale.
 * Softplus keeps widths positive: under exp, a sparse bin's tail is steep enough to diverge.
 *
 * @param anchor_value The value of one cut-point
 * @param anchor Its index
 * @param raw One free number for each of the K - 2 inner bins
 * @param log_width Log of a guess at each inner bin's width
 * @param people People in each inner bin
 * @return K - 1 increasing cut-points
 */
vector cut_points_jacobian(real anchor_value, int anchor, vector raw, vector log_width,
                           data vector people) {
  vector[rows(raw)] x = sqrt(people) + raw;
  vector[rows(raw)] positive = log1p_exp(x);
  vector[rows(raw) + 1] run = zeros_vector(rows(raw) + 1);
  if (rows(raw) > 0) {                     // append_row needs no guard, but defeats the optimiser
    run[2 : ] = cumulative_sum(exp(log_width) .* positive ./ sqrt(people));
  }
  jacobian += sum(log_width) + sum(x) - sum(positive);
  return anchor_value - run[anchor] + run;
}
