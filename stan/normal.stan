// Two normal groups, from sufficient statistics. Index 1 is controls and index 2 is cases.
// Values, limits and priors arrive on one standardised scale (of logs, for the log model).
functions {
  #include functions/normal.stan
  #include functions/accuracy.stan
}
data {
  vector<lower=2>[2] n;                    // values that were measured exactly
  vector[2] average;
  vector<lower=0>[2] sum_squares;

  int<lower=0> L;                          // detection limits, by group
  vector[L] limit;
  array[L] int<lower=-1, upper=1> side;
  array[L] int<lower=1, upper=2> group;
  vector<lower=0>[L] n_past;

  vector[2] mu0_prior;                     // mean and SD
  int<lower=0, upper=1> has_delta_prior;   // else the prior is on the probit of the AUC
  vector[2] delta_prior;
  int<lower=0, upper=1> has_sigma_prior;   // else the prior is on the log spreads
  real<lower=0> sigma_scale;
  real<lower=0> probit_auc_sd;
  real<lower=0> log_b_sd;
}
parameters {
  // Distances from the sample's own values, in standard errors: near N(0, 1) at any n.
  vector[2] mu_raw;
  vector[2] sigma_raw;
}
transformed parameters {
  vector[2] sigma = sqrt(sum_squares ./ n) .* exp(sigma_raw ./ sqrt(2 * n));
  vector[2] mu = average + sigma .* mu_raw ./ sqrt(n);

  real log_prior = normal_lpdf(mu[1] | mu0_prior[1], mu0_prior[2]);
  log_prior += has_delta_prior ? normal_lpdf(mu[2] - mu[1] | delta_prior[1], delta_prior[2])
               : normal_lpdf(probit_auc(mu, sigma) | 0, probit_auc_sd);
  log_prior += has_sigma_prior ? normal_lpdf(sigma | 0, sigma_scale)
               : spreads_lpdf(log(sigma) | log_b_sd);

  real log_likelihood = 0;
  for (g in 1 : 2) {
    log_likelihood += normal_summary_lpdf(average[g] | n[g], sum_squares[g], mu[g], sigma[g]);
  }
  for (l in 1 : L) {
    log_likelihood += n_past[l] * log_past_limit(limit[l], side[l], mu[group[l]], sigma[group[l]]);
  }
}
model {
  target += log_prior + log_likelihood;
  // Jacobians: mu_raw to mu, log sigma to sigma, and delta to the probit of the AUC.
  target += (1 + has_sigma_prior) * sum(log(sigma)) - (1 - has_delta_prior) * log(norm2(sigma));
}
