//! Curves y² + xy = x³ + ax² + b over a binary field, by the ladder of López and Dahab.

use super::{Coordinates, Curve, Encoded};
use crate::arithmetic::binary::{BinaryField, Polynomial};
use crate::secret::{Mask, Secret, bits};

pub struct BinaryCurve<'f> {
    field: &'f BinaryField,
    a: Polynomial,
    b: Polynomial,
}

type Point = [Polynomial; 2];

impl<'f> BinaryCurve<'f> {
    pub fn new(field: &'f BinaryField, [a, b]: &[Secret; 2]) -> Option<Self> {
        Some(BinaryCurve { field, a: field.element(a)?, b: field.element(b)? })
    }

    fn quotient(&self, above: &Polynomial, below: &Polynomial) -> Polynomial {
        self.field.product(above, &self.field.inverse(below))
    }

    /// The point whose x is zero has order two, and is refused.
    fn decode(&self, point: &[u8]) -> Option<Point> {
        let field = self.field;
        let Encoded { x, y, bit } = Encoded::parse(point, field.size())?;
        let x = field.element(x).filter(|x| !x.is_zero())?;
        let right_side = field.product(&field.square(&x), &(x ^ self.a)) ^ self.b;
        let has_bit = |y: &Polynomial| bit.is_none_or(|bit| self.quotient(y, &x).is_odd() == bit);
        let y = match y {
            Some(y) => field.element(y)?,
            None => {
                let y = field.product(&x, &self.solve(&self.quotient(&right_side, &field.square(&x)))?);
                if has_bit(&y) { y } else { y ^ x }
            }
        };
        (field.product(&y, &(y ^ x)) == right_side && has_bit(&y)).then_some([x, y])
    }

    /// A root of z² + z = `constant`, if there is one. The formula needs an element whose trace is one.
    fn solve(&self, constant: &Polynomial) -> Option<Polynomial> {
        let field = self.field;
        let trace = |element| (1..field.degree()).fold(element, |sum, _| field.square(&sum) ^ element);
        let helper = (0..field.degree()).map(Polynomial::term).find(|&term| !trace(term).is_zero())?;
        let (root, _) = (1..field.degree()).fold((Polynomial::default(), helper), |(root, sum), _| {
            let square = field.square(&sum);
            (field.square(&root) ^ field.product(&square, constant), square ^ helper)
        });
        Some(root)
    }

    fn ladder(&self, [x, y]: Point, factor: &[u8]) -> Option<Point> {
        let product = |left: Polynomial, right: Polynomial| self.field.product(&left, &right);
        let square = |element: Polynomial| self.field.square(&element);
        // Two multiples that differ by the point, each as x and a denominator.
        let (mut low, mut high) = ([Polynomial::term(0), Polynomial::default()], [x, Polynomial::term(0)]);
        let swap_if = |bit: Mask, low: &mut Point, high: &mut Point| {
            low.iter_mut().zip(high).for_each(|(low, high)| low.swap_if(bit, high));
        };
        for bit in bits(factor) {
            swap_if(bit, &mut low, &mut high);
            let (first, second) = (product(low[0], high[1]), product(high[0], low[1]));
            let below = square(first ^ second);
            high = [product(x, below) ^ product(first, second), below];
            let [above, below] = low.map(square);
            low = [square(above) ^ product(self.b, square(below)), product(above, below)];
            swap_if(bit, &mut low, &mut high);
        }
        if low[1].is_zero() || high[1].is_zero() {
            return (!low[1].is_zero()).then_some([x, x ^ y]);
        }
        let both = product(low[1], high[1]);
        let inverse = self.field.inverse(&product(x, both));
        let new_x = product(product(low[0], inverse), product(x, high[1]));
        let [first, second] = [low, high].map(|[above, below]| above ^ product(x, below));
        let slope = product(product(first, second) ^ product(square(x) ^ y, both), inverse);
        Some([new_x, product(x ^ new_x, slope) ^ y])
    }

    /// The x of a sum.
    fn sum(&self, [x, y]: Point, [other_x, other_y]: Point) -> Option<Polynomial> {
        let slope = match (x == other_x, y == other_y) {
            (false, _) => self.quotient(&(y ^ other_y), &(x ^ other_x)),
            (true, true) => x ^ self.quotient(&y, &x),
            (true, false) => return None,
        };
        Some(self.field.square(&slope) ^ slope ^ x ^ other_x ^ self.a)
    }
}

impl Curve for BinaryCurve<'_> {
    fn contains(&self, point: &[u8]) -> bool {
        self.decode(point).is_some()
    }

    fn multiple(&self, point: &[u8], factor: &[u8]) -> Option<Coordinates> {
        Some(self.ladder(self.decode(point)?, factor)?.map(|coordinate| self.field.to_bytes(&coordinate)))
    }

    fn sum_of_public_multiples(&self, [first, second]: [(&[u8], &[u8]); 2]) -> Option<Secret> {
        let terms =
            [self.ladder(self.decode(first.0)?, first.1), self.ladder(self.decode(second.0)?, second.1)];
        let x = match terms {
            [Some(first), Some(second)] => self.sum(first, second)?,
            [first, second] => first.or(second)?[0],
        };
        Some(self.field.to_bytes(&x))
    }
}
