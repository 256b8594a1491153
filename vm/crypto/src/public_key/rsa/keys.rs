//! Keys, which `crypto` passes as `[E, N]`, `[E, N, D]` or `[E, N, D, P, Q, DP, DQ, QInverse]`, and their powers.

use crate::arithmetic::{Modulus, Residue};
use crate::failure::Outcome;
use crate::nif::Argument;
use crate::number::{bit_length, is_less, read_number, significant};
use crate::public_key::read_numbers;
use crate::secret::Secret;

pub struct Key {
    exponent: Secret,
    modulus: Secret,
    private_exponent: Option<Secret>,
    /// The primes, their exponents, and the inverse of the second modulo the first.
    factors: Option<[Secret; 5]>,
}

impl Key {
    pub fn read(key: Argument, is_private: bool) -> Outcome<Key> {
        let [exponent, modulus] = read_numbers(key.first()?)?;
        let private_exponent = key.elements()?.nth(2).map(read_number).transpose()?;
        if is_private && private_exponent.is_none() {
            return Err(key.bad("Couldn't get RSA private key"));
        }
        let factors =
            key.first::<8>().ok().map(|[_, _, _, factors @ ..]| read_numbers(factors)).transpose()?;
        Ok(Key { exponent, modulus, private_exponent, factors })
    }

    pub fn modulus(&self) -> &[u8] {
        significant(&self.modulus)
    }

    pub fn size(&self) -> usize {
        self.modulus().len()
    }

    pub fn bits(&self) -> usize {
        bit_length(&self.modulus)
    }

    pub fn private_exponent(&self) -> Option<&Secret> {
        self.private_exponent.as_ref()
    }

    /// The text must be below the modulus. Comparing stops at its first byte, which in a padded text is no secret.
    fn with_text(
        &self,
        text: &[u8],
        power: impl FnOnce(&Modulus, Residue) -> Option<Secret>,
    ) -> Option<Secret> {
        let modulus = Modulus::new(&self.modulus)?;
        let is_below = text.len() < self.size() || text.len() == self.size() && text < self.modulus();
        is_below.then(|| power(&modulus, modulus.residue(text)))?
    }

    pub fn public_power(&self, text: &[u8]) -> Option<Secret> {
        is_less(&self.exponent, &self.modulus).then_some(())?;
        self.with_text(text, |_, text| Some(text.public_power(&self.exponent).to_bytes()))
    }

    /// A wrong result from one prime would give away the other, so the quick way is checked. A key of more than
    /// two primes fails that check too.
    pub fn private_power(&self, text: &[u8]) -> Option<Secret> {
        self.with_text(text, |modulus, number| {
            let quick = self
                .power_by_primes(modulus, text)
                .filter(|it| it.public_power(&self.exponent).equals(&number));
            quick.or_else(|| Some(number.power(self.private_exponent()?))).map(|power| power.to_bytes())
        })
    }

    fn power_by_primes<'m>(&self, modulus: &'m Modulus, text: &[u8]) -> Option<Residue<'m>> {
        let [p, q, p_exponent, q_exponent, q_inverse] = self.factors.as_ref()?;
        let (p, q) = (Modulus::new(p)?, Modulus::new(q)?);
        let low = q.residue(text).power(q_exponent).to_bytes();
        let high = p.residue(text).power(p_exponent).minus(&p.residue(&low)).times(&p.residue(q_inverse));
        Some(
            modulus.residue(&high.to_bytes()).times(&modulus.residue(q.bytes())).plus(&modulus.residue(&low)),
        )
    }
}
