//! Curves y² = x³ + ax + b over a prime field, in Jacobian coordinates.

use super::{Coordinates, Curve, Encoded};
use crate::arithmetic::{Group, Modulus, Residue, Storage, multiple, sum_of_public_multiples};
use crate::number::is_less;
use crate::secret::{Mask, Secret};

pub struct PrimeCurve<'m, S> {
    prime: &'m Modulus,
    a: Residue<'m, S>,
    b: Residue<'m, S>,
    one: Residue<'m, S>,
    /// Most curves choose it so, which saves two products in a doubling.
    a_is_minus_three: bool,
}

/// It stands for (x / z², y / z³). The weights are at most 4, 3 and 2.
#[derive(Clone)]
struct Point<'c, S> {
    x: Residue<'c, S>,
    y: Residue<'c, S>,
    z: Residue<'c, S>,
    is_infinite: Mask,
    curve: &'c PrimeCurve<'c, S>,
}

impl<'m, S: Storage> PrimeCurve<'m, S> {
    pub fn new(prime: &'m Modulus, coefficients: &[Secret; 2]) -> Self {
        let [a, b] = coefficients.each_ref().map(|number| Residue::<S>::new(prime, number));
        let one = a.constant(1);
        PrimeCurve { prime, a_is_minus_three: a.equals(&one.scaled(-3.0)), a, b, one }
    }

    fn infinity(&self) -> Point<'_, S> {
        let [x, y, z] = [(); 3].map(|()| self.one.clone());
        Point { x, y, z, is_infinite: Mask::YES, curve: self }
    }

    fn decode(&self, point: &[u8]) -> Option<Point<'_, S>> {
        let Encoded { x, y, bit } = Encoded::parse(point, self.prime.size())?;
        let element =
            |bytes| is_less(bytes, self.prime.bytes()).then(|| Residue::<S>::new(self.prime, bytes));
        let x = element(x)?;
        let square = x.squared().plus(&self.a).times(&x).plus(&self.b);
        let has_bit = |y: &Residue<S>| bit.is_none_or(|bit| y.is_odd() == bit);
        let y = match y {
            Some(y) => element(y)?,
            None => square.square_root().map(|y| if has_bit(&y) { y } else { y.scaled(-1.0) })?,
        };
        let is_sound = y.squared().equals(&square) && has_bit(&y);
        is_sound.then(|| Point { x, y, z: self.one.clone(), is_infinite: Mask::NO, curve: self })
    }
}

impl<S: Storage> Point<'_, S> {
    fn coordinates(&self) -> Option<Coordinates> {
        if self.is_infinite.reveal() || self.z.is_zero() {
            return None;
        }
        let inverse = self.z.inverse();
        let square = inverse.squared();
        Some([self.x.times(&square).to_bytes(), self.y.times(&square).times(&inverse).to_bytes()])
    }

    /// For two finite points. If they have the same x, then z is zero. If they are equal, x is zero too.
    #[inline(never)]
    fn chord(&self, other: &Self) -> Self {
        let (our_square, their_square) = (self.z.squared(), other.z.squared());
        let (x, y) = (self.x.times(&their_square), self.y.times(&their_square).times(&other.z));
        let run = other.x.times(&our_square).minus(&x);
        let rise = other.y.times(&our_square).times(&self.z).minus(&y);
        let run_squared = run.squared();
        let (run_cubed, x) = (run_squared.times(&run), x.times(&run_squared));
        let new_x = rise.squared().minus(&run_cubed).minus(&x.plus(&x));
        Point {
            y: rise.times(&x.minus(&new_x)).minus(&y.times(&run_cubed)),
            z: self.z.times(&other.z).times(&run),
            x: new_x,
            ..*self
        }
    }
}

impl<S: Storage> Group for Point<'_, S> {
    fn combined(&self, other: &Self) -> Self {
        let mut sum = self.chord(other);
        sum.replace_if(other.is_infinite, self);
        sum.replace_if(self.is_infinite, other);
        sum
    }

    fn combined_in_public(&self, other: &Self) -> Self {
        match self.combined(other) {
            sum if sum.is_infinite.reveal() || !sum.z.is_zero() => sum,
            sum if sum.x.is_zero() => self.doubled(),
            _ => self.curve.infinity(),
        }
    }

    #[inline(never)]
    fn doubled(&self) -> Self {
        let Point { x, y, z, curve, .. } = self;
        let (z_squared, twice_y_squared) = (z.squared(), y.squared().scaled(2.0));
        // Its weight is at most 4.
        let slope = match curve.a_is_minus_three {
            true => x.minus(&z_squared).times(&x.plus(&z_squared)).scaled(3.0),
            false => x.squared().scaled(3.0).plus(&z_squared.squared().times(&curve.a)),
        };
        let middle = x.times(&twice_y_squared.scaled(2.0));
        let new_x = slope.squared().minus(&middle.scaled(2.0));
        Point {
            y: slope.times(&middle.minus(&new_x)).minus(&twice_y_squared.squared().scaled(2.0)),
            z: y.times(z).scaled(2.0),
            x: new_x,
            ..*self
        }
    }

    fn replace_if(&mut self, condition: Mask, other: &Self) {
        self.x.replace_if(condition, &other.x);
        self.y.replace_if(condition, &other.y);
        self.z.replace_if(condition, &other.z);
        self.is_infinite.0 ^= (self.is_infinite.0 ^ other.is_infinite.0) & condition.0;
    }
}

impl<S: Storage> Curve for PrimeCurve<'_, S> {
    fn contains(&self, point: &[u8]) -> bool {
        self.decode(point).is_some()
    }

    fn multiple(&self, point: &[u8], factor: &[u8]) -> Option<Coordinates> {
        multiple(&self.infinity(), &self.decode(point)?, factor).coordinates()
    }

    fn sum_of_public_multiples(&self, [first, second]: [(&[u8], &[u8]); 2]) -> Option<Secret> {
        let terms = [(&self.decode(first.0)?, first.1), (&self.decode(second.0)?, second.1)];
        sum_of_public_multiples(&self.infinity(), terms).coordinates().map(|[x, _]| x)
    }
}
