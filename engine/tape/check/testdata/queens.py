def safe(board, r, c):
    for y in range(r):
        for x in (c, c - (r - y), c + (r - y)):
            if 0 <= x < len(board) and board[y][x]:
                return False
    return True


def solve_nqueens(n):
    board = [[0] * n for _ in range(n)]
    found = []

    def go(r):
        if r == n:
            found.append([row[:] for row in board])
            return
        for c in range(n):
            if safe(board, r, c):
                board[r][c] = 1
                go(r + 1)
                board[r][c] = 0

    go(0)
    return found
