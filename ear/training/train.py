"""train.py LESSONS WEIGHTS: trains the ear's network, and writes it as `ear/src/network.rs` reads it."""

import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

BANDS, FEATURES, ANSWERS, WIDTH = 32, 80, 6, 48
DILATIONS = [1, 2, 4, 8, 16, 32, 64, 128, 3, 9, 27]
STEPS, BATCH, FRAMES = 10_000, 8, 640
# Beat, downbeat, the tune's starts, kick, snare, and whether the tune sounds.
IMPORTANCE = torch.tensor([2.0, 2.0, 1.5, 0.5, 0.5, 0.15])[:, None]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv1d(FEATURES, WIDTH, 3, padding=1)
        self.blocks = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, 3, padding=by, dilation=by) for by in DILATIONS)
        self.last = nn.Conv1d(WIDTH, ANSWERS, 1)

    def forward(self, features: Tensor) -> Tensor:
        state = self.first(features)
        for block in self.blocks:
            state = state + block(state.relu())
        return self.last(state.relu())


def varied(features: Tensor) -> Tensor:
    """As another mix would give them: with other tone controls, softer attacks and some bands unheard."""
    count = len(features)

    def curve(length: int) -> Tensor:
        return nn.functional.interpolate(torch.randn(count, 1, 5), length, mode="linear").transpose(1, 2)

    levels = features[:, :BANDS] + 0.35 * curve(BANDS) + 0.25 * torch.randn(count, 1, 1)
    rest = features[:, BANDS:] * (0.2 * curve(FEATURES - BANDS) + 0.12 * torch.randn(count, 1, 1)).exp()
    features = torch.cat([levels.clamp(min=-2), rest], 1)
    return features * (torch.rand(count, FEATURES, 1) > 0.05)


def train(lessons: list[Tensor]) -> Network:
    network, random = Network(), np.random.default_rng(1)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=STEPS, pct_start=0.08)
    lengths = np.array([len(lesson) for lesson in lessons])
    recent = 0.0
    for step in range(1, STEPS + 1):
        chosen = random.choice(len(lessons), BATCH, p=lengths / lengths.sum())
        starts = random.integers(lengths[chosen] - FRAMES)
        cuts = [lessons[index][start : start + FRAMES] for index, start in zip(chosen, starts, strict=True)]
        batch = torch.stack(cuts).transpose(1, 2).float()
        guesses = network(varied(batch[:, :FEATURES]))
        loss = nn.functional.binary_cross_entropy_with_logits(guesses, batch[:, FEATURES:], IMPORTANCE)
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 0.5)
        optimizer.step()
        schedule.step()
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step}: loss {recent / 500:.4f}", flush=True)
            recent = 0.0
    return network


def packed(network: Network) -> bytes:
    """For each layer: each output's bias, each output's scale, and then bytes by tap, input and output."""
    parts = []
    for layer in network.modules():
        if isinstance(layer, nn.Conv1d) and layer.bias is not None:
            weights = layer.weight.detach().numpy().transpose(2, 1, 0)
            scales = np.abs(weights).max(axis=(0, 1)) / 127
            parts += [layer.bias.detach().numpy().astype("<f4"), scales.astype("<f4")]
            parts.append(np.round(weights / scales).astype("i1"))
    return b"".join(part.tobytes() for part in parts)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    torch.manual_seed(1)
    files = sorted(Path(sys.argv[1]).glob("*.lesson"))
    lessons = [torch.from_numpy(np.fromfile(file, "<f4").reshape(-1, FEATURES + ANSWERS)).half() for file in files]
    Path(sys.argv[2]).write_bytes(packed(train([lesson for lesson in lessons if len(lesson) > FRAMES])))


if __name__ == "__main__":
    main()
