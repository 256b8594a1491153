//! Modules `socket` and `net`. Their NIFs are Erlang code in the `sunbeam` application, over the driver `socket_inet`.

use sunbeam_term::{Bif, bifs};

use crate::vm::Vm;

const SOCKET: &str = "sunbeam_socket";
const TRANSFER: &str = "sunbeam_socket_transfer";
const OPTIONS: &str = "sunbeam_socket_options";
const INFO: &str = "sunbeam_socket_info";
const NET: &str = "sunbeam_net";
const SERVICES: &str = "sunbeam_services";

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    prim_socket {
        "nif_open"/2 => |vm, a, b| vm.hand_over(SOCKET, "open", &[a, b]),
        "nif_open"/4 => |vm, a, b, c, d| vm.hand_over(SOCKET, "open", &[a, b, c, d]),
        "nif_bind"/2 => |vm, a, b| vm.hand_over(SOCKET, "bind", &[a, b]),
        "nif_connect"/1 => |vm, a| vm.hand_over(SOCKET, "connect", &[a]),
        "nif_connect"/3 => |vm, a, b, c| vm.hand_over(SOCKET, "connect", &[a, b, c]),
        "nif_listen"/2 => |vm, a, b| vm.hand_over(SOCKET, "listen", &[a, b]),
        "nif_accept"/2 => |vm, a, b| vm.hand_over(SOCKET, "accept", &[a, b]),
        "nif_shutdown"/2 => |vm, a, b| vm.hand_over(SOCKET, "shutdown", &[a, b]),
        "nif_close"/1 => |vm, a| vm.hand_over(SOCKET, "close", &[a]),
        "nif_finalize_close"/1 => |vm, a| vm.hand_over(SOCKET, "finalize_close", &[a]),
        "nif_cancel"/3 => |vm, a, b, c| vm.hand_over(SOCKET, "cancel", &[a, b, c]),
        "nif_sockname"/1 => |vm, a| vm.hand_over(SOCKET, "sockname", &[a]),
        "nif_peername"/1 => |vm, a| vm.hand_over(SOCKET, "peername", &[a]),
        "nif_send"/4 => |vm, a, b, c, d| vm.hand_over(TRANSFER, "send", &[a, b, c, d]),
        "nif_sendto"/5 => |vm, a, b, c, d, e| vm.hand_over(TRANSFER, "sendto", &[a, b, c, d, e]),
        "nif_sendmsg"/5 => |vm, a, b, c, d, e| vm.hand_over(TRANSFER, "sendmsg", &[a, b, c, d, e]),
        "nif_sendv"/3 => |vm, a, b, c| vm.hand_over(TRANSFER, "sendv", &[a, b, c]),
        "nif_sendmmsg"/4 since 29 => |vm, a, b, c, d| vm.hand_over(TRANSFER, "sendmmsg", &[a, b, c, d]),
        "nif_sendfile"/4 => |vm, a, b, c, d| vm.hand_over(TRANSFER, "sendfile", &[a, b, c, d]),
        "nif_sendfile"/5 => |vm, a, b, c, d, e| vm.hand_over(TRANSFER, "sendfile", &[a, b, c, d, e]),
        "nif_recvmmsg"/6 since 29 => |vm, a, b, c, d, e, f| vm.hand_over(TRANSFER, "recvmmsg", &[a, b, c, d, e, f]),
        "nif_recv"/4 => |vm, a, b, c, d| vm.hand_over(TRANSFER, "recv", &[a, b, c, d]),
        "nif_recvfrom"/4 => |vm, a, b, c, d| vm.hand_over(TRANSFER, "recvfrom", &[a, b, c, d]),
        "nif_recvmsg"/5 => |vm, a, b, c, d, e| vm.hand_over(TRANSFER, "recvmsg", &[a, b, c, d, e]),
        "nif_setopt"/5 => |vm, a, b, c, d, e| vm.hand_over(OPTIONS, "setopt", &[a, b, c, d, e]),
        "nif_getopt"/3 => |vm, a, b, c| vm.hand_over(OPTIONS, "getopt", &[a, b, c]),
        "nif_getopt"/5 since 29 => |vm, a, b, c, d, e| vm.hand_over(OPTIONS, "getopt", &[a, b, c, d, e]),
        "nif_getopt"/4 until 28 => |vm, a, b, c, d| vm.hand_over(OPTIONS, "getopt", &[a, b, c, d]),
        "nif_info"/0 => |vm| vm.hand_over(INFO, "info", &[]),
        "nif_info"/1 => |vm, a| vm.hand_over(INFO, "info", &[a]),
        "nif_command"/1 => |vm, a| vm.hand_over(INFO, "command", &[a]),
        "nif_supports"/0 => |vm| vm.hand_over(INFO, "supports", &[]),
        "nif_supports"/1 => |vm, a| vm.hand_over(INFO, "supports", &[a]),
        "nif_ioctl"/2 => |vm, a, b| vm.hand_over(INFO, "ioctl", &[a, b]),
        "nif_ioctl"/3 => |vm, a, b, c| vm.hand_over(INFO, "ioctl", &[a, b, c]),
        "p_get"/1 => |vm, a| vm.hand_over(INFO, "table", &[a]),
    }
    socket_registry {
        "whoami"/0 => |vm| vm.hand_over("sunbeam_socket_table", "registry", &[]),
    }
    prim_net {
        "p_get"/1 since 29 => |vm, a| vm.hand_over(INFO, "table", &[a]),
        "nif_info"/0 => |vm| vm.hand_over(NET, "info", &[]),
        "nif_command"/1 => |vm, a| vm.hand_over(NET, "command", &[a]),
        "nif_gethostname"/0 => |vm| vm.hand_over(NET, "gethostname", &[]),
        "nif_getnameinfo"/2 => |vm, a, b| vm.hand_over(NET, "getnameinfo", &[a, b]),
        "nif_getaddrinfo"/3 => |vm, a, b, c| vm.hand_over(NET, "getaddrinfo", &[a, b, c]),
        "nif_getifaddrs"/1 => |vm, a| vm.hand_over(NET, "getifaddrs", &[a]),
        "nif_if_name2index"/1 => |vm, a| vm.hand_over(NET, "if_name2index", &[a]),
        "nif_if_index2name"/1 => |vm, a| vm.hand_over(NET, "if_index2name", &[a]),
        "nif_if_names"/0 => |vm| vm.hand_over(NET, "if_names", &[]),
        "nif_getservbyname"/2 => |vm, a, b| vm.hand_over(SERVICES, "port", &[a, b]),
        "nif_getservbyport"/2 => |vm, a, b| vm.hand_over(SERVICES, "name", &[a, b]),
    }
    prim_inet {
        "getservbyname1"/3 => |vm, _, a, b| vm.hand_over(SERVICES, "port", &[a, b]),
        "getservbyport1"/3 => |vm, _, a, b| vm.hand_over(SERVICES, "name", &[a, b]),
    }
};
