import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left


class Player:
    def __init__(self, cell, direction, ability):
        self.cell = cell
        self.direction = direction
        self.ability = ability
        self.gun = 0
        self.points = 0

    def strength(self):
        return self.ability + self.gun


def ahead(cell, direction):
    dr, dc = STEPS[direction]
    return (cell[0] + dr, cell[1] + dc)


class Game:
    def __init__(self, piles, players):
        self.piles = piles  # cell -> guns, for every cell of the grid
        self.board = {player.cell: player for player in players}

    def drop(self, player):
        if player.gun:
            self.piles[player.cell].append(player.gun)
            player.gun = 0

    def settle(self, player):
        """Puts the player on the board, with the best gun within reach."""
        self.board[player.cell] = player
        self.drop(player)
        pile = self.piles[player.cell]
        if pile:
            pile.sort()
            player.gun = pile.pop()

    def retreat(self, loser):
        for turns in range(4):
            direction = (loser.direction + turns) % 4
            cell = ahead(loser.cell, direction)
            if cell in self.piles and cell not in self.board:
                loser.cell = cell
                loser.direction = direction
                self.settle(loser)
                return

    def fight(self, mover, other):
        if (mover.strength(), mover.ability) > (other.strength(), other.ability):
            winner, loser = mover, other
        else:
            winner, loser = other, mover
        winner.points += winner.strength() - loser.strength()
        self.drop(loser)
        self.retreat(loser)
        self.settle(winner)

    def move(self, player):
        start = player.cell
        if ahead(start, player.direction) not in self.piles:
            player.direction = (player.direction + 2) % 4
        player.cell = ahead(start, player.direction)
        del self.board[start]
        if player.cell in self.board:
            self.fight(player, self.board[player.cell])
        else:
            self.settle(player)


def main():
    read = sys.stdin.readline
    side, count, rounds = map(int, read().split())
    piles = {}
    for row in range(1, side + 1):
        for column, power in enumerate(map(int, read().split()), 1):
            piles[row, column] = [power] if power else []
    players = []
    for _ in range(count):
        row, column, direction, ability = map(int, read().split())
        players.append(Player((row, column), direction, ability))

    game = Game(piles, players)
    for _ in range(rounds):
        for player in players:
            game.move(player)
    print(*(player.points for player in players))


main()
