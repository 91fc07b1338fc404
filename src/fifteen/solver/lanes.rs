//! SIMD on eight 16-bit numbers. The compiler does not vectorise these loops itself, and they run several times slower.

pub const LANES: usize = 8;

#[derive(Clone, Copy)]
pub struct Lanes(pub [i16; LANES]);

macro_rules! lanewise {
    ($($name:ident: $instruction:ident, $plain:expr;)*) => {$(
        pub fn $name(self, other: Lanes) -> Lanes {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: every x86-64 has SSE2, and any sixteen bytes are a value of either type.
            unsafe {
                use std::arch::x86_64::{__m128i, $instruction};
                let [a, b] = std::mem::transmute::<[[i16; LANES]; 2], [__m128i; 2]>([self.0, other.0]);
                Lanes(std::mem::transmute::<__m128i, [i16; LANES]>($instruction(a, b)))
            }
            #[cfg(not(target_arch = "x86_64"))]
            Lanes(std::array::from_fn(|lane| ($plain)(self.0[lane], other.0[lane])))
        }
    )*};
}

impl Lanes {
    // A comparison gives all ones where it holds.
    lanewise! {
        plus: _mm_add_epi16, i16::wrapping_add;
        minus: _mm_sub_epi16, i16::wrapping_sub;
        times: _mm_mullo_epi16, i16::wrapping_mul;
        high_times: _mm_mulhi_epi16, |a, b| ((i32::from(a) * i32::from(b)) >> 16) as i16;
        max: _mm_max_epi16, i16::max;
        and: _mm_and_si128, |a: i16, b: i16| a & b;
        equals: _mm_cmpeq_epi16, |a, b| -i16::from(a == b);
        exceeds: _mm_cmpgt_epi16, |a, b| -i16::from(a > b);
    }

    pub fn all(value: i16) -> Lanes {
        Lanes([value; LANES])
    }

    pub fn first(numbers: &[i16]) -> Lanes {
        Lanes(*numbers.first_chunk().expect("boards are padded to whole lanes"))
    }
}
