/**
 * The Box-Cox transformation (x^lambda - 1) / lambda, smooth through lambda = 0.
 *
 * @param log_x Logs of the values
 * @param lambda The power
 */
vector box_cox(vector log_x, real lambda) {
  if (abs(lambda) < 1e-8) {
    return log_x + 0.5 * lambda * square(log_x);
  }
  return expm1(lambda * log_x) / lambda;
}

/**
 * Weighted mean and weighted sum of squares about it.
 *
 * @param x Values
 * @param weight People that each value stands for
 * @return [mean, sum of squares]
 */
vector weighted_summary(vector x, vector weight) {
  real average = dot_product(weight, x) / sum(weight);
  return [average, dot_product(weight, square(x - average))]';
}
