/**
 * Probabilities that a standard normal falls in each of the bins around ordered edges.
 * Each is a difference of the smaller tails, so far bins keep their precision.
 *
 * @param edge K - 1 increasing edges
 * @return K probabilities
 */
vector bin_probabilities(vector edge) {
  int K = rows(edge) + 1;
  vector[K - 1] beyond = 0.5 * erfc(abs(edge) / sqrt2());
  vector[K] p;
  p[1] = edge[1] < 0 ? beyond[1] : 1 - beyond[1];
  for (k in 2 : K - 1) {
    if (edge[k] < 0) {
      p[k] = beyond[k] - beyond[k - 1];
    } else if (edge[k - 1] >= 0) {
      p[k] = beyond[k - 1] - beyond[k];
    } else {
      p[k] = 1 - beyond[k - 1] - beyond[k];
    }
  }
  p[K] = edge[K - 1] < 0 ? 1 - beyond[K - 1] : beyond[K - 1];
  return p;
}

/**
 * Log prior of cut-points under which the bins' pooled probabilities are Dirichlet,
 * whatever the two normals are. The second term is the Jacobian from probabilities to cut-points.
 *
 * @param cut K - 1 cut-points
 * @param pooled K probabilities of the bins in the mixture of controls and cases
 * @param alpha Dirichlet concentrations
 * @param mix Shares of controls and cases in the sample
 * @param mu Latent means of controls and cases
 * @param sigma Their standard deviations
 * @return The log density, up to a constant
 */
real induced_dirichlet_lpdf(vector cut, vector pooled, vector alpha, vector mix, vector mu,
                            vector sigma) {
  return dot_product(alpha - 1, log(pooled))
         + sum(log(mix[1] / sigma[1] * exp(-0.5 * square((cut - mu[1]) / sigma[1]))
                   + mix[2] / sigma[2] * exp(-0.5 * square((cut - mu[2]) / sigma[2]))));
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
  vector[rows(raw) + 1] run = append_row(0, cumulative_sum(exp(log_width) .* positive ./ sqrt(people)));
  jacobian += sum(log_width) + sum(x) - sum(positive);
  return anchor_value - run[anchor] + run;
}
