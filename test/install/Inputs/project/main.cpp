#include <cstddef>
extern "C" std::size_t width(std::size_t);
int main(int count, char **) { return width(count * 1) != 15; }
