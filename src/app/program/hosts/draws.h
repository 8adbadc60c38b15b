/* Comes before a C or C++ generator, and renames its sources of chance to ones that draws.c
 * hears of. Each gives what the usual one would, unless a replay has another value that the
 * usual one could have given. */
#include <stdlib.h>

#ifdef __cplusplus
#include <cstdlib>
extern "C" {
#endif
/* While it is not 0, draws are part of a larger one, and are not recorded. */
extern int banrye_quiet;
long long banrye_draw(long long value, long long low, long long high);
/* For a number straight from an engine. */
unsigned long long banrye_raw(unsigned long long value, unsigned long long low, unsigned long long high);
/* Says that only the remainder of the next such number matters. */
void banrye_modulus(long long divisor);
int banrye_rand(void);
#ifndef _WIN32
long banrye_random(void);
#endif
#ifdef __cplusplus
}

namespace std {
using ::banrye_rand;
}

#if defined(BANRYE_ENGINES) || defined(BANRYE_TESTLIB)
#include <type_traits>

namespace banrye {

template <class T> typename std::enable_if<std::is_integral<T>::value, T>::type within(T value, T low, T high) {
    bool is_too_high = high > 0 && (long long)high < 0;
    return is_too_high ? value : (T)banrye_draw(value, low, high);
}

/* `high` itself is left out. */
template <class T> typename std::enable_if<std::is_floating_point<T>::value, T>::type within(T value, T low, T high) {
    const long long steps = 1LL << 53;
    if (!(low < high)) return value;
    long long step = (long long)((value - low) / (high - low) * steps);
    step = step < steps ? step : steps - 1;
    long long drawn = banrye_draw(step, 0, steps - 1);
    T replayed = low + (high - low) * (T)((double)drawn / steps);
    return drawn != step && replayed < high ? replayed : value;
}

} // namespace banrye
#endif

#ifdef BANRYE_TESTLIB
namespace banrye {

/* Stands for `rnd` in `rnd.next(…)` and `rnd.wnext(…)`. A pattern gives a string, which is left alone. */
template <class Random> struct Testlib {
    Random &plain;

    template <class T, class... Any> static T between(std::false_type, T text, Any...) { return text; }
    template <class T, class Low, class High> static T between(std::true_type, T value, Low low, High high) {
        return within<T>(value, low, high);
    }
    template <class T, class End> static T between(std::true_type, T value, End end) {
        return within<T>(value, 0, end - std::is_integral<T>::value);
    }
    template <class T> static T between(std::true_type, T value) { return within<T>(value, 0, 1); }
    template <class T, class... Range> static T drawn(T value, Range... range) {
        return between(std::integral_constant<bool, std::is_arithmetic<T>::value>(), value, range...);
    }

    template <class... Range> auto next(Range... range) { return drawn(plain.next(range...), range...); }
    auto wnext(int weight) { return drawn(plain.wnext(weight)); }
    template <class End> auto wnext(End end, int weight) { return drawn(plain.wnext(end, weight), end); }
    template <class Low, class High> auto wnext(Low low, High high, int weight) {
        return drawn(plain.wnext(low, high, weight), low, high);
    }
};

template <class Random> Testlib<Random> testlib(Random &plain) { return {plain}; }

} // namespace banrye
/* testlib forbids the others, by defining their names itself. */
#define BANRYE_NO_RENAMING

#elif defined(BANRYE_ENGINES)
#include <algorithm>
#include <random>
#include <vector>

namespace banrye {

template <class Draw> auto quietly(Draw draw) -> decltype(draw()) {
    struct Quiet {
        Quiet() { banrye_quiet++; }
        ~Quiet() { banrye_quiet--; }
    } quiet;
    return draw();
}

template <class Plain> struct Engine : Plain {
    using Plain::Plain;
    typename Plain::result_type operator()() { return banrye_raw(Plain::operator()(), Plain::min(), Plain::max()); }
};

template <class Plain> struct Uniform : Plain {
    using Plain::Plain;
    template <class Source> typename Plain::result_type operator()(Source &source) { return (*this)(source, this->param()); }
    template <class Source> typename Plain::result_type operator()(Source &source, const typename Plain::param_type &range) {
        return within(quietly([&] { return Plain::operator()(source, range); }), range.a(), range.b());
    }
};

typedef std::vector<std::size_t> Places;

/* Each item draws its rank. Ties keep their order, so zeros shuffle nothing. */
template <class Iterator, class Mix> void by_ranks(Iterator first, Iterator last, Mix mix) {
    Places order(last - first), ranks(order.size());
    for (std::size_t i = 0; i < order.size(); i++) order[i] = i;
    quietly([&] { mix(order); });
    for (std::size_t i = 0; i < order.size(); i++) ranks[order[i]] = i;
    for (std::size_t &rank : ranks) rank = banrye_draw(rank, 0, 300000);
    std::sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
        return ranks[one] != ranks[other] ? ranks[one] < ranks[other] : one < other;
    });
    for (std::size_t i = 0; i < order.size(); i++) ranks[order[i]] = i;
    for (std::size_t i = 0; i < ranks.size(); i++) {
        for (std::size_t goal; (goal = ranks[i]) != i; std::swap(ranks[i], ranks[goal])) {
            std::iter_swap(first + i, first + goal);
        }
    }
}

} // namespace banrye

namespace std {

typedef banrye::Engine<mt19937> banrye_mt19937;
typedef banrye::Engine<mt19937_64> banrye_mt19937_64;
typedef banrye::Engine<default_random_engine> banrye_default_random_engine;
typedef banrye::Engine<minstd_rand> banrye_minstd_rand;
typedef banrye::Engine<minstd_rand0> banrye_minstd_rand0;
typedef banrye::Engine<ranlux24> banrye_ranlux24;
typedef banrye::Engine<ranlux48> banrye_ranlux48;
typedef banrye::Engine<knuth_b> banrye_knuth_b;
typedef banrye::Engine<random_device> banrye_random_device;

/* The constructor that is spelled out lets C++17 deduce `T`. */
#define BANRYE_UNIFORM(name, Usual)                                                 \
    template <class T = Usual> struct banrye_##name : banrye::Uniform<name<T>> {    \
        using banrye::Uniform<name<T>>::Uniform;                                    \
        banrye_##name() {}                                                          \
        banrye_##name(T low, T high) : banrye::Uniform<name<T>>(low, high) {}       \
    };
BANRYE_UNIFORM(uniform_int_distribution, int)
BANRYE_UNIFORM(uniform_real_distribution, double)

struct banrye_bernoulli_distribution : bernoulli_distribution {
    using bernoulli_distribution::bernoulli_distribution;
    template <class Source> bool operator()(Source &source) {
        bool value = banrye::quietly([&] { return bernoulli_distribution::operator()(source); });
        return banrye_draw(value, p() >= 1, p() > 0);
    }
};

template <class Iterator, class Source> void banrye_shuffle(Iterator first, Iterator last, Source &&source) {
    banrye::by_ranks(first, last, [&](banrye::Places &order) { std::shuffle(order.begin(), order.end(), source); });
}

/* From C++17 on, only GCC's library has it. */
#if defined(__GLIBCXX__) || __cplusplus < 201703L
template <class Iterator, class... Source> void banrye_random_shuffle(Iterator first, Iterator last, Source &&...source) {
    banrye::by_ranks(first, last, [&](banrye::Places &order) { std::random_shuffle(order.begin(), order.end(), source...); });
}
#endif

#if __cplusplus > 201703L
namespace ranges {
template <class Items, class Source> void banrye_shuffle(Items &&items, Source &&source) {
    std::banrye_shuffle(std::begin(items), std::end(items), source);
}
} // namespace ranges
#endif

} // namespace std

#define mt19937 banrye_mt19937
#define mt19937_64 banrye_mt19937_64
#define default_random_engine banrye_default_random_engine
#define minstd_rand banrye_minstd_rand
#define minstd_rand0 banrye_minstd_rand0
#define ranlux24 banrye_ranlux24
#define ranlux48 banrye_ranlux48
#define knuth_b banrye_knuth_b
#define random_device banrye_random_device
#define uniform_int_distribution banrye_uniform_int_distribution
#define uniform_real_distribution banrye_uniform_real_distribution
#define bernoulli_distribution banrye_bernoulli_distribution
#define shuffle banrye_shuffle
#define random_shuffle banrye_random_shuffle
#endif
#endif

#ifndef BANRYE_NO_RENAMING
#define rand banrye_rand
#ifndef _WIN32
#define random banrye_random
#endif
#endif
