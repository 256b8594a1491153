# `make`, `make run`, `make test` and `make bench` each set up what they need first.

# The release of OTP that all targets use, whatever is on PATH: see docs/releases.md.
export RELEASE := 27
NEWER_RELEASES := 28 29
SUFFIX := $(addprefix -,$(filter $(NEWER_RELEASES),$(RELEASE)))
export SUNBEAM_OTP := $(CURDIR)/.toolchain/otp$(SUFFIX)
BUILD_TOOLS := $(addprefix $(if $(SUFFIX),newer-),elixir rebar3)

export PATH := $(CURDIR)/.toolchain/rust/bin:$(SUNBEAM_OTP)/bin:$(PATH)
export RUSTC_BOOTSTRAP := 1
# The command finds the kernel and the plugin there.
export CARGO_TARGET_DIR := $(CURDIR)/target
export SUNBEAM_PARTS_ARE_BUILT := 1

# By their paths, since make does not search a PATH that it has changed.
CARGO := .toolchain/rust/bin/cargo
OTP := .toolchain/otp$(SUFFIX)/bin
SUNBEAM := target/release/sunbeam

SCRIPTS = .ci/run $(shell find bench scripts tests -name '*.sh')
ERLANG_PRODUCT = $(shell find erlang examples -name '*.erl')
ERLANG_OTHER = $(shell find bench tests -name '*.erl' -not -path 'tests/releases/since_*')
# rebar3's own modules are in an archive, which dialyzer cannot read.
FOR_REBAR3 := erlang/host/sunbeam_rebar3.erl
PLT := .toolchain/otp.plt

ENGINE := adaptive
OTP_SOURCE := .toolchain/otp-source$(SUFFIX)
CONFORMANCE := $(patsubst tests/%.erl,target/%.beam,$(wildcard tests/conformance/*/*.erl))
RUN_SUITES := $(OTP)/erl -noinput -pa target/conformance/host target/conformance/guest -s conformance main -extra
TRAIN := $(SUNBEAM) run bench/training --file bench/training:. --memory 512 --counters instructions --isolated \
	--eval 'training:run()' < /dev/null
QUICK_SUITES := compiler/float_SUITE compiler/fun_SUITE emulator/bs_match_tail_SUITE emulator/guard_SUITE
# Each takes up to a minute, and repeats under one more engine or mode what a test in `make test` does.
LONG_TESTS := checksums_are_the_peers_under_jam checksums_are_the_peers::deoptimizing a_full_code_cache \
	tests_pass_when_compiled_ahead_of_time every_function_of_the_benchmarks no_call_makes_a_timer_late::native \
	no_call_makes_a_timer_late::emulator jam_differs_only_as_documented tests_pass::deoptimizing \
	checksums_are_the_peers::native both_directions::in_integers nodes_of_different_releases
RELEASE_TESTS := shell:: terminal:: projects:: distribution:: network::secure differential erlang::tests_pass::adaptive

.PHONY: all setup run bench speed test lint lint-rust lint-erlang lint-shell unit-tests machine-tests differential clean
.PHONY: conformance conformance-list precompiled-conformance quick-conformance network network-bench repeatability paper
.PHONY: ultra1-tree strict dist installation fuzz soak boots host-compiler stock-profile backends project-suites
.PHONY: upgrades power-cuts disk-bench rabbitmq
.PHONY: crypto-suites crypto-bench constant-time host-tests long-tests releases tables
.DELETE_ON_ERROR:

all: setup
	$(CARGO) build --release -p sunbeam -p sunbeam-plugin
	$(CARGO) kernel

setup:
	@scripts/setup.sh rust otp$(SUFFIX) qemu

run: all
	$(SUNBEAM) run examples/hello.erl

bench: all
	$(SUNBEAM) bench

# Checks the goals for the geometric means, in instructions.
speed: all
	$(CARGO) test -p sunbeam-tests -- --ignored --test-threads 1 benchmarks::speed

# The four papers' figures: see docs/paper.md.
PAPER_ENGINES := jam emulator native adaptive
HIPE_PROGRAMS := length,eddie,scct,call_tail_self,call_tail_other,call_body_self,call_body_other
LOOPS := bitsyntax,fib,intmm,length,nbody,qsort,queens,search,sieve,tak
PAPER_ROUNDS_length := 10
PAPER_ROUNDS_eddie := 1
PAPER_ROUNDS_scct := 100
WITH_AND_WITHOUT := $(foreach technique,traces coagulation,with-$(technique) without-$(technique))

paper: $(patsubst %,target/paper/%.tsv,$(PAPER_ENGINES) $(WITH_AND_WITHOUT) backend-sunbeam backend-llvm)
paper: $(foreach engine,$(PAPER_ENGINES),$(foreach program,length eddie scct,target/paper/$(program).$(engine).json))
	@mkdir -p docs/paper
	$(CARGO) run -p sunbeam-paper -- bench target/paper docs/paper

target/paper:
	mkdir -p $@

target/paper/%.tsv: all | target/paper
	$(SUNBEAM) bench --tsv --engine $* --only $(HIPE_PROGRAMS) > $@

target/paper/%.json: all | target/paper
	$(SUNBEAM) perf bench/programs/$(basename $*).erl --eval '$(basename $*):run($(PAPER_ROUNDS_$(basename $*)))' \
		--engine $(subst .,,$(suffix $*)) --warm-up auto --events phases,opcodes,dc_reads,dc_writes,mispredict_stalls --json > $@

target/paper/%-traces.tsv: all | target/paper
	@scripts/setup.sh elixir
	$(SUNBEAM) bench --tsv bench/paper/traces -- +without $(if $(filter with,$*),precompiling,traces) > $@

target/paper/%-coagulation.tsv: WITHOUT = -- +without $(if $(filter with,$*),precompiling,coagulation)
target/paper/%-coagulation.tsv: all | target/paper
	$(SUNBEAM) bench --tsv --only fib,intmm,qsort,queens,sieve,tak,towers $(WITHOUT) > $@
	$(SUNBEAM) bench --tsv bench/paper/coagulation $(WITHOUT) > $@.more
	tail -n +2 $@.more >> $@

target/paper/backend-%.tsv: all | target/paper
	@scripts/setup.sh llvm
	$(SUNBEAM) bench --tsv --backend $* --only $(LOOPS) > $@

# The build and the host's tests each leave a core idle at times, so they run side by side.
test: setup
	$(MAKE) --jobs 2 --output-sync=recurse all host-tests
	$(MAKE) machine-tests quick-conformance

host-tests:
	$(MAKE) --jobs 1 lint unit-tests

lint: lint-rust lint-erlang lint-shell

lint-rust: setup
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	$(CARGO) clippy-kernel -- -D warnings

lint-erlang: setup $(PLT)
	@$(OTP)/erlc -Werror +strong_validation +warn_missing_spec $(ERLANG_PRODUCT)
	@mkdir -p target/behaviours
	@$(OTP)/erlc -o target/behaviours bench/paper/traces/src/key.erl
	@$(OTP)/erlc -Werror +strong_validation -pa target/behaviours $(ERLANG_OTHER)
	@$(OTP)/dialyzer --plt $(PLT) -Wunmatched_returns -Werror_handling --src $(filter-out $(FOR_REBAR3),$(ERLANG_PRODUCT))
	@$(OTP)/dialyzer --plt $(PLT) -Wunmatched_returns -Werror_handling -Wno_unknown --quiet --src $(FOR_REBAR3)

lint-shell:
	@scripts/setup.sh shellcheck
	shellcheck $(SCRIPTS)

$(PLT): scripts/build-plt.sh | setup
	$< $@

unit-tests: setup
	$(CARGO) test --no-fail-fast --workspace --exclude sunbeam-tests

# These boot sun4u. `make machine-tests ONLY=shell` runs those with that word in their name.
machine-tests: all
	@scripts/setup.sh otp $(NEWER_RELEASES:%=otp-%) elixir $(BUILD_TOOLS) gleam rebar3 llvm network crypto gdb
	$(CARGO) test -p sunbeam-tests -- $(or $(ONLY),$(addprefix --skip ,$(LONG_TESTS)))

long-tests:
	$(MAKE) machine-tests ONLY='$(LONG_TESTS)'

# What a user does, under each newer release of OTP.
releases:
	for release in $(NEWER_RELEASES); do $(MAKE) machine-tests RELEASE=$$release ONLY='$(RELEASE_TESTS)' || exit; done
	$(CARGO) test -p sunbeam-tests -- --include-ignored releases::

# Lists the opcodes, BIFs and NIFs that the OTP in OTP_ROOT has and Sunbeam lacks.
tables:
	$(MAKE) machine-tests ONLY=releases::the_tables

# The loads of docs/network.md, at their full size.
network: all
	@scripts/setup.sh network
	$(CARGO) test -p sunbeam-tests -- --ignored --nocapture network::load

network-bench: all
	$(OTP)/escript bench/network/network_bench.erl $(SUNBEAM) $(or $(ROUNDS),500)

# OTP's own suites: see docs/conformance.md.
conformance: $(if $(filter hosted,$(ENGINE)),setup,all) $(CONFORMANCE) | $(OTP_SOURCE)
	$(if $(filter hosted,$(ENGINE)),$(CARGO) build -p sunbeam-hosted)
	@$(RUN_SUITES) --engine $(ENGINE) $(FLAGS) $(ONLY)

# Runs every suite on stock OTP, and lists the cases that pass and need no operating system.
conformance-list: setup $(CONFORMANCE) | $(OTP_SOURCE)
	@scripts/setup.sh network
	@$(RUN_SUITES) --engine stock --limit 10 --write-list $(FLAGS)

# The same as `conformance`, with much of OTP compiled ahead of time from a profile of other inputs.
precompiled-conformance: all $(CONFORMANCE) | $(OTP_SOURCE)
	@scripts/setup.sh elixir
	$(TRAIN) --save-profile target/conformance/training.profile --hot 2
	@$(RUN_SUITES) --use-profile target/conformance/training.profile $(FLAGS) $(ONLY)

quick-conformance: all $(CONFORMANCE) | $(OTP_SOURCE)
	@$(RUN_SUITES) --rerun all $(QUICK_SUITES)

target/conformance/%.beam: tests/conformance/%.erl | setup
	@mkdir -p $(@D)
	@scripts/setup.sh otp
	.toolchain/otp/bin/erlc -o $(@D) $<

$(OTP_SOURCE): | setup
	@scripts/setup.sh $(@F)

# Compares the engines with the host's OTP on many more random programs than `make test` does.
differential: all
	PROGRAMS=$(or $(PROGRAMS),20000) $(CARGO) test -p sunbeam-tests -- --nocapture differential

# Compares the host's compiler with the kernel's on all that the benchmarks run, OTP's functions too.
host-compiler: all
	$(CARGO) test -p sunbeam-tests -- --include-ignored --nocapture host_compiler

# Runs the language's tests and every benchmark on LLVM's code, and compares the two back ends' size and time.
backends: all
	@scripts/setup.sh llvm elixir
	$(CARGO) test -p sunbeam-tests -- --include-ignored --nocapture llvm

# The suites of other people's projects that Debian has: see docs/testing.md.
project-suites: all
	@scripts/setup.sh elixir rebar3
	$(CARGO) test -p sunbeam-tests -- --ignored --nocapture testing::suites

# OTP's suites of crypto and public_key, beside stock OTP: see docs/crypto.md.
crypto-suites: all | $(OTP_SOURCE)
	$(OTP)/escript tests/crypto/otp_suites.erl $(SUNBEAM) $(OTP_SOURCE) target/crypto-suites $(ONLY)

crypto-bench: all
	$(SUNBEAM) run --isolated bench/crypto/crypto_bench.erl -- $(ONLY)

constant-time: all
	$(CARGO) test -p sunbeam-tests -- --include-ignored constant_time

# The benchmarks and the quick suites, on an UltraSPARC-I that forgives nothing: see docs/boards.md.
strict: all $(CONFORMANCE) | $(OTP_SOURCE)
	$(SUNBEAM) bench --strict --counters instructions
	@$(RUN_SUITES) --strict --rerun all $(QUICK_SUITES)

# RabbitMQ from Debian, through power cuts: see docs/testing.md.
rabbitmq: all
	@scripts/setup.sh rabbitmq network
	$(CARGO) test -p sunbeam-tests -- --ignored --nocapture --test-threads 1 network::rabbitmq

# Records a release's stock profile anew. A new OTP or Elixir needs that, and a change to the compiler's feedback.
stock-profile: all
	@scripts/setup.sh $(BUILD_TOOLS)
	$(TRAIN) --save-profile erlang/profiles/$(RELEASE).profile --hot 150

dist: all
	scripts/dist.sh target/dist

# Installs the committed tree with `cargo install --git`, and uses it from nothing.
installation: all
	$(CARGO) test -p sunbeam-tests -- --ignored --nocapture installation

# A million inputs for each parser, and a thousand argument lists for each BIF: see docs/development.md.
fuzz: all
	FUZZ_INPUTS=100000 $(CARGO) test -p sunbeam-engine fuzz
	FUZZ_INPUTS=1000000 $(CARGO) test -p sunbeam-hosted --test fuzz
	FUZZ_LISTS=1000 $(CARGO) test -p sunbeam-tests -- every_bif
	LISTS=30 $(CARGO) test -p sunbeam-tests -- no_call_makes_a_timer_late

# On a model of a disk, and then on sun4u: see docs/disk.md.
power-cuts: all
	CUTS=100000 $(CARGO) test -p sunbeam-store nothing_acknowledged
	CUTS=$(or $(CUTS),300) $(CARGO) test -p sunbeam-tests -- --nocapture disk::power_cuts

upgrades: all
	ROUNDS=$(or $(ROUNDS),3) $(CARGO) test -p sunbeam-tests -- --ignored --nocapture service::

disk-bench: all
	rm -f target/bench.disk
	$(SUNBEAM) run --isolated --count --disk target/bench.disk bench/disk/disk_bench.erl -- files 1000 10000
	rm target/bench.disk
	MEGABYTES=1024 $(CARGO) test -p sunbeam-tests -- --nocapture a_file_larger_than_ram

soak: all
	MINUTES=$(or $(MINUTES),30) $(CARGO) test -p sunbeam-tests -- --ignored --nocapture soak

boots: all
	BOOTS=200 $(CARGO) test -p sunbeam-tests -- twenty_runs_at_once

# Finds the drivers in what `prtconf -pv` printed on an Ultra 1.
ultra1-tree: setup
	PRTCONF="$$(realpath "$(PRTCONF)")" $(CARGO) test -p sunbeam-drivers --test boards -- --ignored --nocapture

# Has ten machines count the same evaluation at once.
repeatability: all
	RUNS=10 $(CARGO) test -p sunbeam-tests -- counts_repeat_exactly

clean:
	rm -rf target
