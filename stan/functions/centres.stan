/**
 * Centre effects that sum to zero and are otherwise N(0, tau), with their prior.
 *
 * The free numbers are scaled by the effects' approximate posterior SD. That is the non-centred
 * form when tau is small beside a centre's standard error, and the centred form when it is large.
 *
 * @param raw Free numbers that sum to zero, one per centre
 * @param tau SD between centres
 * @param error Standard error of a typical centre's effect
 */
vector centre_effects_jacobian(vector raw, real tau, real error) {
  real shrinkage = error / hypot(tau, error);
  jacobian += (rows(raw) - 1) * log(shrinkage) - 0.5 * square(shrinkage) * dot_self(raw);
  return tau * shrinkage * raw;
}
