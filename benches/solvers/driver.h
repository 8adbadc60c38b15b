// The main() of every baseline. It keeps reading and printing out of the times.
//
// A baseline defines `Input`, `read(Input&)`, `solve(const Input&)` and `print(answer)`.
// Standard input holds the number of inputs, the length of a batch, and the inputs. The driver
// prints each answer on a line. Then, for each further word that it reads, it solves all the inputs
// again and prints one line: the nanoseconds that each batch took.

#include <chrono>
#include <cstdio>
#include <vector>

int main() {
    using Clock = std::chrono::steady_clock;
    int count = number(), batch = number();
    std::vector<Input> inputs(count);
    for (Input& input : inputs) read(input);
    for (const Input& input : inputs) {
        print(solve(input));
        puts("");
    }
    fflush(stdout);

    std::vector<decltype(solve(inputs[0]))> answers(count);
    for (char word[8]; scanf("%7s", word) == 1; fflush(stdout)) {
        for (int first = 0; first < count; first += batch) {
            Clock::time_point started = Clock::now();
            for (int i = first; i < first + batch; i++) answers[i] = solve(inputs[i]);
            // Tells the compiler that the answers are used.
            asm volatile("" : : "r"(answers.data()) : "memory");
            printf("%lld ", (long long)std::chrono::nanoseconds(Clock::now() - started).count());
        }
        puts("");
    }
}
