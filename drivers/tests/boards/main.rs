//! Device trees of the boards, and the drivers that they lead to.

mod prtconf;

use prtconf::Dump;
use sunbeam_drivers::machine::disks::{ScsiHost, ide_path};
use sunbeam_drivers::machine::*;

const ULTRA_1: &str = include_str!("ultra1.txt");
const ULTRA_5: &str = include_str!("ultra5.txt");

const ESP: ScsiHost = ScsiHost {
    chip: 0x1ff_e880_0000,
    channel: 0x1ff_e840_0000,
    is_fas: false,
    hertz: 40_000_000,
    interrupt: 0x20,
};

fn discover(tree: &str) -> Machine {
    Machine::discover(&Dump::parse(tree)).unwrap()
}

fn ultra_1_devices(baud: u32, processor_port: u8) -> Devices {
    let zilog = SerialChip::Zilog { baud, keyboard: Some(0x1ff_f100_0000) };
    let lance = EthernetChip::Lance { address: 0x1ff_e8c0_0000, channel: 0x1ff_e840_0010 };
    Devices {
        bridge: Some(Bridge::Sysio { address: 0x1fe_0000_0000, processor_port }),
        serial: Some(Serial { chip: zilog, address: 0x1ff_f110_0000, interrupt: 0x28 }),
        ethernet: Some(Ethernet { chip: lance, interrupt: 0x21 }),
        clock: Some(0x1ff_f120_0000),
        power: None,
    }
}

#[test]
fn an_ultra_1_has_a_zilog_and_a_lance() {
    let machine = discover(ULTRA_1);
    assert_eq!(machine.devices, ultra_1_devices(38400, 1));
    assert_eq!(machine.ticks_per_second, 143_000_000);
    assert_eq!(machine.memory, [0x2000_0000..0x27e0_0000, 0..0x200_0000]);
    assert!(machine.has_argument("framed") && machine.argument("log=") == Some("info"));
}

#[test]
#[ignore = "needs a dump: make ultra1-tree PRTCONF=FILE"]
fn the_dump_of_a_real_ultra_1_does_too() {
    let dump = std::fs::read_to_string(std::env::var("PRTCONF").unwrap()).unwrap();
    assert_eq!(ScsiHost::find(&Dump::parse(&dump)), Some(ESP));
    let machine = discover(&dump);
    println!("{machine:#x?}");
    assert_eq!(machine.devices, ultra_1_devices(9600, 0));
    assert!((140_000_000..=200_000_000).contains(&machine.ticks_per_second));
    assert!(!machine.memory.is_empty());
}

#[test]
fn an_hme_is_found_on_the_board_or_on_a_card() {
    let card = ULTRA_1.replace("'ledma'", "'other'");
    let on_board =
        card.replace("00000001.08c00000", "0000000e.08c00000").replace(":  00000004", ":  00000021");
    for (tree, address, interrupt) in [(card, 0x1ff_18c0_0000, 0x0c), (on_board, 0x1ff_e8c0_0000, 0x21)] {
        let expected = Ethernet { chip: EthernetChip::SBusHme { address }, interrupt };
        assert_eq!(discover(&tree).devices.ethernet, Some(expected));
    }
}

#[test]
fn an_ultra_5_has_a_siemens_and_an_hme() {
    let (bridge, siemens) = (0x1fe_0000_0000, SerialChip::Siemens { baud: 9600 });
    let expected = Devices {
        bridge: Some(Bridge::Sabre { address: bridge }),
        serial: Some(Serial { chip: siemens, address: 0x1ff_f140_0000, interrupt: 0x2b }),
        ethernet: Some(Ethernet {
            chip: EthernetChip::PciHme { bridge, function: 0x1_0900 },
            interrupt: 0x21,
        }),
        clock: Some(0x1ff_f100_0000),
        power: Some(0x1ff_f172_4000),
    };
    assert_eq!(discover(ULTRA_5).devices, expected);
}

#[test]
fn devices_without_a_driver_are_left_out() {
    let other_bridge = discover(&ULTRA_5.replace("000001fe.00000000", "000001fe.00004000")).devices;
    assert_eq!(
        other_bridge,
        Devices { clock: Some(0x1ff_f100_0000), power: Some(0x1ff_f172_4000), ..Devices::default() }
    );
    assert_eq!(
        discover(&ULTRA_1.replace("zs", "other")).devices,
        Devices { serial: None, ..ultra_1_devices(0, 1) }
    );
    assert_eq!(discover(&ULTRA_5.replace("'se'", "'other'")).devices, Devices::default());
}

#[test]
fn what_the_kernel_cannot_do_without_is_named() {
    let tree = Dump::parse(&ULTRA_1.replace("UltraSPARC", "UltraSPARC-III"));
    assert_eq!(Machine::discover(&tree), Err("an UltraSPARC-I or II"));
}

#[test]
fn a_screen_or_the_second_port_is_another_console() {
    let is_elsewhere = |device| {
        console_is_elsewhere(&Dump::parse(&ULTRA_1.replace("1f,0/zs@f,1100000:a", &format!("1f,0/{device}"))))
    };
    assert_eq!(["zs@f,1100000:a", "zs@f,1100000:b", "cgsix@2,0"].map(is_elsewhere), [false, true, true]);
}

#[test]
fn disks_have_the_paths_that_the_firmware_boots() {
    assert_eq!(ScsiHost::find(&Dump::parse(ULTRA_1)), Some(ESP));
    assert_eq!(ESP.path(1), "/sbus@1f,0/espdma@e,8400000/esp@e,8800000/sd@1,0");
    let fas = ScsiHost::find(&Dump::parse(&ULTRA_1.replace("'espdma'", "'other'"))).unwrap();
    assert_eq!(fas, ScsiHost { chip: 0x1ff_e881_0000, channel: 0x1ff_e880_0000, is_fas: true, ..ESP });
    assert_eq!(fas.path(10), "/sbus@1f,0/SUNW,fas@e,8800000/sd@a,0");
    assert_eq!(ScsiHost::find(&Dump::parse(ULTRA_5)), None);
    assert_eq!(ide_path(&Dump::parse(ULTRA_5), 2), "/pci@1f,0/pci@1,1/ide@3/disk@2,0");
}
