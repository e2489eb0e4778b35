"""A Sudoku solver with one bug. Run it in Backtrack, find the bug, and fix it.

A board is a list of rows, each a list of digits, with 0 in an empty cell.
"""
from math import isqrt


def first_empty(board):
    for row in range(len(board)):
        for col in range(len(board)):
            if board[row][col] == 0:
                return row, col
    return None


def legal(board, row, col, digit):
    side = isqrt(len(board))
    top = row - row % side
    left = col - col % side
    for i in range(len(board)):
        if board[row][i] == digit or board[i][col] == digit:
            return False
        if board[top + i // side][left + i % side] == digit:
            return False
    return True


def solve(board):
    cell = first_empty(board)
    if cell is None:
        return True
    row, col = cell
    for digit in range(1, len(board) + 1):
        if legal(board, row, col, digit):
            board[row][col] = digit
            if solve(board):
                return True
    return False
