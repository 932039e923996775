/**
 * Log density of n normal values, from their sufficient statistics.
 *
 * @param average Mean of the values
 * @param n Number of values
 * @param sum_squares Sum of their squared distances from the average
 * @param mu Mean of the distribution
 * @param sigma Its standard deviation
 * @return The sum of normal_lpdf over the values, constant included
 */
real normal_summary_lpdf(real average, real n, real sum_squares, real mu, real sigma) {
  return -n * (log(sigma) + 0.5 * log(2 * pi()))
         - (sum_squares + n * square(average - mu)) / (2 * square(sigma));
}

/**
 * Log probability that a normal value lies past a detection limit.
 *
 * Stan's gradient of std_normal_lcdf is a fitted curve, which drifts off in the far tail and traps
 * a chain that starts there. So past 40 SDs this is the asymptotic series, good to 1e-10.
 *
 * @param limit The limit
 * @param side -1 for "below the limit", 1 for "above it"
 * @param mu Mean of the distribution
 * @param sigma Its standard deviation
 */
real log_past_limit(real limit, int side, real mu, real sigma) {
  real z = side * (mu - limit) / sigma;
  if (z > -40) {
    return std_normal_lcdf(z | );
  }
  real u = inv_square(z);
  return std_normal_lpdf(z | ) - log(-z) + log1m(u * (1 - 3 * u * (1 - 5 * u)));
}
