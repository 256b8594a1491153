//! Every operation's mnemonic and encoding.

macro_rules! encodings {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident $mnemonic:literal $code:literal)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum $name {
            $($variant = $code,)*
        }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),*];

            pub fn mnemonic(self) -> &'static str {
                match self {
                    $($name::$variant => $mnemonic,)*
                }
            }
        }
    )*};
}

encodings! {
    /// The `op3` field. Bit 6 stands for the `x` bit of a 64-bit shift.
    Alu {
        Add                 "add"    0x00
        And                 "and"    0x01
        Or                  "or"     0x02
        Xor                 "xor"    0x03
        Subtract            "sub"    0x04
        AndNot              "andn"   0x05
        Multiply            "mulx"   0x09
        DivideUnsigned      "udivx"  0x0d
        AddSetting          "addcc"  0x10
        AndSetting          "andcc"  0x11
        SubtractSetting     "subcc"  0x14
        ShiftRightSigned32  "sra"    0x27
        Divide              "sdivx"  0x2d
        ShiftLeft           "sllx"   0x65
        ShiftRight          "srlx"   0x66
        ShiftRightSigned    "srax"   0x67
    }

    /// The `op3` field of loads and stores. Loads extend with zeros.
    Access {
        Load32      "lduw"  0x00
        Load8       "ldub"  0x01
        Load16      "lduh"  0x02
        Store32     "stw"   0x04
        Store8      "stb"   0x05
        Load        "ldx"   0x0b
        Store       "stx"   0x0e
        LoadFloat   "ldd"   0x23
        StoreFloat  "std"   0x27
    }

    /// The `opf` field, for doubles.
    FloatOp {
        Move         "fmovd"   0x02
        Negate       "fnegd"   0x06
        Absolute     "fabsd"   0x0a
        SquareRoot   "fsqrtd"  0x2a
        Add          "faddd"   0x42
        Subtract     "fsubd"   0x46
        Multiply     "fmuld"   0x4a
        Divide       "fdivd"   0x4e
        Compare      "fcmpd"   0x52
        FromInteger  "fxtod"   0x88
    }

    /// The `cond` field of a branch on the integer flags. Bit 3 negates it.
    Comparison {
        Equal           "be"    0x1
        LessOrEqual     "ble"   0x2
        Less            "bl"    0x3
        BelowOrEqual    "bleu"  0x4
        Below           "bcs"   0x5
        Overflow        "bvs"   0x7
        NotEqual        "bne"   0x9
        Greater         "bg"    0xa
        GreaterOrEqual  "bge"   0xb
        Above           "bgu"   0xc
        AboveOrEqual    "bcc"   0xd
        NoOverflow      "bvc"   0xf
    }

    /// The `cond` field of a branch on the float flags. Bit 3 negates it.
    FloatComparison {
        NotEqual                 "fbne"   0x1
        Less                     "fbl"    0x4
        Unordered                "fbu"    0x7
        Equal                    "fbe"    0x9
        UnorderedGreaterOrEqual  "fbuge"  0xc
        Ordered                  "fbo"    0xf
    }

    /// The `rcond` field of a branch on a register's value. Bit 2 negates it.
    Sign {
        Zero         "brz"    1
        NotPositive  "brlez"  2
        Negative     "brlz"   3
        NotZero      "brnz"   5
        Positive     "brgz"   6
        NotNegative  "brgez"  7
    }
}

/// In each of these tables, an entry's opposite lies half the table away.
macro_rules! negation {
    ($($name:ident)*) => {$(
        impl core::ops::Not for $name {
            type Output = $name;

            #[inline]
            fn not(self) -> $name {
                const OPPOSITES: [$name; 16] = {
                    let (all, mut index) = ($name::ALL, 0);
                    let mut opposites = [all[0]; 16];
                    while index < all.len() {
                        opposites[all[index] as usize] = all[(index + all.len() / 2) % all.len()];
                        index += 1;
                    }
                    opposites
                };
                OPPOSITES[self as usize]
            }
        }
    )*};
}

negation!(Comparison FloatComparison Sign);

impl Alu {
    #[inline]
    pub fn sets_flags(self) -> bool {
        self as u8 & 0x70 == 0x10
    }
}

impl Access {
    #[inline]
    pub fn is_store(self) -> bool {
        self as u8 & 0x04 != 0
    }
}

impl FloatOp {
    #[inline]
    pub fn is_binary(self) -> bool {
        self as u8 & 0x40 != 0
    }
}
