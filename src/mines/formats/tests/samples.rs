//! One short game in every replay format, each using the format's rarer parts.
//!
//! The player flags 0,0 before the start, opens 1,1, chords there at 0.6 s, and wins on 3,1 at 1.5 s.

pub const FIELD: &str = "*..*/....";

pub fn all() -> [(&'static str, Vec<u8>); 6] {
    [
        ("a.rawvf", RAWVF.into()),
        ("a.avf", avf()),
        ("1.rmv", rmv(1, 0)),
        ("2.rmv", rmv(2, 0)),
        ("3.evf", evf3(0, 0)),
        ("4.evf", evf4()),
    ]
}

pub const RAWVF: &str = "RawVF_Version: Rev6
Player: Ann
Width: 4
Height: 2
Mines: 2
Time: 1.500
Board:
*00*
0000
Events:
-2.000 rc 1 1 (8 8)
flag 1 1
-1.9 rr (8 8) (r)
0.000 start
0.000 lr (24 24)
0.3 mv (-3 500)
0.50 sc (24 24)
0.60 lr (24 24)
1.400 lc 4 2 (56 24)
1.500 lr 4 2 (56 24)
";

pub fn avf() -> Vec<u8> {
    // InputFormat, hundredths, x and y.
    let events = [
        [9, 0, 8, 8],
        [145, 0, 8, 8],
        [3, 0, 24, 24],
        [21, 0, 24, 24],
        [33, 50, 24, 24],
        [193, 60, 24, 24],
        [3, 140, 56, 24],
        [5, 150, 56, 24],
    ];
    let mut file =
        b"4\x01\x02\x03\x04\x06\x03\x01\x00\x02\x01\x01\x01\x04\x05[\x7f9[3|W4H2M2|B7T9,99]\x03\x09\x03"
            .to_vec();
    file.extend(
        events.iter().flat_map(|&[kind, time, x, y]| [kind, 0, time / 100 + 1, x, time % 100, 0, 0, y]),
    );
    file.extend(
        b"\0\0\0\0\0\0\0\0\rcs=\r\rRealTime: 1.5\rSkin: 3.1\rAnn\rMinesweeper Arbiter 0.52.3. Copyright \xa9",
    );
    file
}

pub fn rmv(version: u8, mode: u8) -> Vec<u8> {
    let (left, top, cell) = if version == 1 { (12, 56, 16) } else { (0, 0, 24) };
    let mouse = |code: u8, time: u16, column: u8| {
        let [high, low] = time.to_be_bytes();
        vec![code, 0, high, low, 0, 0, left + column * cell + 1, 0, top + cell + 1]
    };
    let own = if version == 1 { vec![0, 1, 2, 3, 4] } else { vec![28, 200, 0x7c] };
    let chord = [mouse(4, 400, 1), mouse(2, 500, 1), mouse(5, 600, 1), mouse(3, 700, 1)].concat();
    let events = [
        mouse(3, 0, 1),
        vec![19, 1, 1],
        own,
        chord,
        mouse(2, 1400, 3),
        mouse(3, 1500, 3),
        vec![16, 0, 5, 220],
    ]
    .concat();
    let properties = [0, 0, mode, 3, 7, 0, cell];
    let (player, board, flags) = (b"\0\x02\0\x03Ann", b"date\x04\x02\0\x02\0\0\x03\0", b"\0\x01\0\0");
    let blocks: [&[u8]; 6] = match version {
        1 => [b"\n3BV:7#\n", b"Vienna", player, board, flags, &properties[..4]],
        _ => [b"Vienna", player, board, flags, &properties, b"\0\x01\x01k\x01v"],
    };
    let mut rest = Vec::from_iter(blocks.iter().flat_map(|block| [0, block.len() as u8]));
    rest.extend([&[0, 0, 0, events.len() as u8, 0, 3], &blocks.concat()[..], &events, b"extrasum"].concat());
    let start: &[u8] = if version == 1 { b"*rmv\0\x01" } else { b"*rmv\0\x02\x01\x05" };
    [start, &((start.len() + 4 + rest.len()) as u32).to_be_bytes(), &rest].concat()
}

pub fn evf3(settings: u8, mode: u8) -> Vec<u8> {
    // Code, milliseconds, x and y.
    let events = [
        [8, 0, 0, 0],
        [2, 0, 30, 30],
        [3, 100, 30, 30],
        [2, 500, 30, 30],
        [9, 600, 30, 30],
        [11, 700, 30, 30],
        [10, 800, 30, 30],
        [10, 1500, 70, 30],
        [10, 1600, 70, 30],
    ];
    let mut file = vec![3, 0x80, settings, 2, 4, 0, 2, 20, 0, mode, 0, 7, 0, 5, 220];
    file.extend(b"Meta\0Ann\0\0\0\0\0\0\0\x90");
    file.extend(events.as_flattened().iter().flat_map(|number: &u16| number.to_be_bytes()));
    // The code is one byte and the time three.
    file[31..].chunks_exact_mut(8).for_each(|event| event.swap(0, 1));
    file.push(255);
    file
}

pub fn evf4() -> Vec<u8> {
    let parts: [&[u8]; 11] = [
        &[4, 0x88, 0, 2, 4, 0, 2, 20, 0, 0, 0, 7, 0, 0, 5, 220],
        b"XXbeginsatfinishesMeta\0transcoder\0utf-8\0Ann\0\0\0\0\x02id\x90\0\x02speed\0mood\0",
        &[8, 0, 0, 70, 0, 70, 11, 0, 255, 186, 255, 186, 11, 0, 0, 0, 0, 0],
        &[2, 0, 0, 30, 0, 30, 3, 100, 0, 0, 0, 0],
        &[101, 50, 1, 1, 92, 50],
        &[200, 50, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8],
        &[201, 50, 0, 1, b'o', b'k', 0],
        &[12, 200, 0, 0, 0, 0, 12, 200, 0, 0, 0, 0],
        &[255, 3, 32],
        &[2, 0, 0, 40, 0, 0, 3, 100, 0, 0, 0, 0],
        &[0, 0, 2, 7, 7],
    ];
    parts.concat()
}
